#pragma once

#include <string>

// Descriptions of a config, made from the table of keys.
namespace gridpress::config {

/// For editors to complete and check configs with.
std::string json_schema();

/// The manual's page on keys, in Markdown.
std::string key_reference();

}  // namespace gridpress::config
