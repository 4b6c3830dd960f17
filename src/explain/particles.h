#pragma once

#include <string>

namespace gridpress::explain {

/// A Korean particle has one form after a consonant and another after a vowel, so a catalogue writes
/// both after a placeholder: "{digit}은(는)". This keeps the one that fits. Where the sound is unknown
/// both stay, as Korean print allows.
std::string with_fitting_particles(std::string text);

}  // namespace gridpress::explain
