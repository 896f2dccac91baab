#pragma once

// Each gives a solution what the site would, without moving any of its lines.

#include "runner/languages.hpp"

namespace zigzag::runner {

void adapt_java(Sources& sources);
void adapt_typescript(Sources& sources);
void adapt_go(Sources& sources);
void adapt_rust(Sources& sources);

}  // namespace zigzag::runner
