#include "explain/technique.h"

namespace gridpress::explain {

std::string technique_name(const text::Catalogue& catalogue, logic::Technique technique) {
  return catalogue.text("technique." + std::string(name_of(technique)) + ".name");
}

std::string technique_idea(const text::Catalogue& catalogue, logic::Technique technique) {
  return catalogue.text("technique." + std::string(name_of(technique)) + ".idea");
}

}  // namespace gridpress::explain
