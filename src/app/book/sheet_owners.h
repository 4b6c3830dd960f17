#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/book/listed_class.h"
#include "formats/class_list/class_list.h"

namespace gridpress::app {

/// Letter case and the order of the words do not count.
bool is_same_name(const std::string& one, const std::string& other);

/// For each pupil the listed sheet with their name, or nearly, from 1, or else 0.
std::vector<int> sheets_by_name(const ListedClass& listed, std::span<const formats::Pupil> pupils);

}  // namespace gridpress::app
