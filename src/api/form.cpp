#include "api/form.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "api/draft.h"
#include "app/book/edition.h"
#include "app/book/make_book.h"
#include "app/player/player_data.h"
#include "base/seed.h"
#include "config/book_reader.h"
#include "config/catalogue_reader.h"
#include "config/keys.h"
#include "render/svg.h"

namespace gridpress::api {
namespace {

const char* value_name(config::Value value) {
  using enum config::Value;
  switch (value) {
    case Text:
      return "text";
    case Number:
      return "number";
    case Boolean:
      return "boolean";
    case Choice:
      return "choice";
    case Choices:
      return "choices";
    case OpenChoice:
      return "open-choice";
    case File:
      return "file";
    case Files:
      return "files";
    case Sections:
      return "sections";
  }
  return "text";
}

}  // namespace

Json describe_form(const Json&, const Work&) {
  Json keys = Json::array();
  for (const config::Key& key : config::keys()) {
    keys.push_back({{"name", key.name},
                    {"group", key.group},
                    {"value", value_name(key.value)},
                    {"choices", key.choices},
                    {"fallback", key.fallback},
                    {"help", key.help},
                    {"inSections", key.scope != config::Scope::Book},
                    {"makesPuzzles", !is_design_key(key.name)}});
  }
  return keys;
}

bool is_design_key(std::string_view name) {
  const config::Key* key = config::find_key(name);
  // A template may bring puzzle keys of its own.
  return key != nullptr && key->group != "Puzzles" && key->group != "Series" && name != "template" &&
         name != "pupils" && name != "pupil_columns" && name != "sheets" && name != "weeks" &&
         name != "words" && name != "hidden_word";
}

Json describe_words(const Json& request, const Work&) {
  const std::vector<std::string> languages = config::bundled_languages();
  const std::string wish = request.value("language", "");
  const config::Node code{.type = config::Node::Type::Scalar, .text = wish};
  Diagnostics ignored;
  const auto words =
      config::read_catalogue(std::ranges::count(languages, wish) > 0 ? &code : nullptr, ignored);
  Json language = app::language_json(*words);
  for (const auto& [key, text] : words->entries()) {
    if (key.starts_with("technique.") && key.ends_with(".name")) language["texts"][key] = text;
  }
  return {{"language", language}, {"languages", languages}};
}

Json english_texts(const Json&, const Work&) { return config::catalogue_file("en").read(); }

Json edit_draft(const Json& request, const Work&) {
  std::string yaml = with_changes(request.at("yaml"), request.value("changes", Json::object()));
  if (!draft_values(yaml).contains("seed"))
    yaml = with_changes(yaml, {{"seed", request.value("seed", Json(fresh_seed()))}});
  const PrinterOffer offer = printer_offer(yaml);
  Json defaults = template_defaults(yaml);
  for (const auto& [key, value] : offer.defaults) defaults.emplace(key, value);
  return {{"yaml", yaml},
          {"values", draft_values(yaml)},
          {"defaults", defaults},
          {"choices", offer.choices},
          {"outline", draft_outline(yaml)}};
}

Json draw_sample(const Json& request, const Work& work) {
  Diagnostics ignored;
  const book::Spec spec = config::read_book(InputFile::in_memory("sample.yaml", request.at("yaml")),
                                            {.type = config::Node::Type::Map}, ignored);
  const app::Edition edition = app::typeset(app::make_book(spec, work, ignored), work, ignored);
  if (request.value("cover", false)) return render::to_svg(edition.documents.back().document.pages.at(0));
  const int page = request.value("title", false) ? 1 : edition.pages.at(0).page;
  return render::to_svg(edition.documents.front().document.pages.at(page - 1));
}

}  // namespace gridpress::api
