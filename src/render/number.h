#pragma once

#include <initializer_list>
#include <string>

namespace gridpress::render {

/// The value as it will be written: to a hundredth, and finer for the small numbers of enlarged drawings.
double rounded(double value);

/// Appends each number, and a space after it, in as few characters as PDF and SVG allow.
void append_numbers(std::string& out, std::initializer_list<double> values);

/// The numbers with spaces between them.
std::string numbers(std::initializer_list<double> values);

}  // namespace gridpress::render
