// `report.html`: one page with no scripts and no links out, which says first what to change.
#pragma once

#include "lab/findings.hpp"
#include "lab/plan.hpp"

namespace quarters::lab {

std::string report_html(const Plan& plan, const Findings& found);

}  // namespace quarters::lab
