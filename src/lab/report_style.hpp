// The report's style sheet.
#pragma once

#include <string_view>

namespace quarters::lab {

constexpr std::string_view report_style = R"css(
:root { --page: #f6f7fb; --card: #fff; --text: #1b2030; --muted: #5d667f; --line: #dde1ec; --mark: #0b72b5;
        --good: #1d8a55; --bad: #cc2f4a; --warn: #9a6200; color-scheme: light dark; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0d1020; --card: #171b30; --text: #e8ebf7; --muted: #9aa3c0; --line: #2b3150; --mark: #35c8ff;
          --good: #4fd68f; --bad: #ff6b81; --warn: #ffc24d; }
}
body { margin: 0 auto; padding: 24px 20px 60px; max-width: 1000px; background: var(--page); color: var(--text);
       font: 15px/1.45 Inter, system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 28px; }
h2 { margin: 0 0 4px; font-size: 19px; }
h3 { margin: 18px 0 2px; font-size: 15px; }
p { margin: 4px 0 10px; color: var(--muted); }
nav a { margin-right: 16px; color: var(--mark); text-decoration: none; white-space: nowrap; }
section { margin-top: 16px; padding: 18px 22px; background: var(--card); border: 1px solid var(--line);
          border-radius: 10px; overflow-x: auto; }
article { margin: 12px 0; padding-left: 14px; border-left: 4px solid var(--warn); }
article p { margin: 2px 0 4px; }
#alarms article { border-color: var(--bad); }
code { display: block; padding: 5px 8px; background: var(--page); border-radius: 5px; font-size: 12px; user-select: all; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th { color: var(--muted); font-size: 13px; font-weight: 500; text-align: left; }
th, td { padding: 3px 12px 3px 0; border-bottom: 1px solid var(--line); overflow-wrap: normal; }
small { color: var(--muted); }
.matrix, .items { table-layout: fixed; }
.items th:nth-child(2) { width: 160px; }
.items th:nth-child(3) { width: 200px; }
.items th:nth-child(4) { width: 240px; }
.items th:nth-child(5) { width: 96px; }
.matrix th, .matrix td { padding: 6px 2px; text-align: center; border: 2px solid var(--card); }
.matrix td small { display: block; font-size: 11px; color: inherit; opacity: .75; }
.fine { color: var(--good); }
.allowed { color: var(--warn); }
.overpowered { color: var(--bad); font-weight: 700; }
.inconclusive { color: var(--muted); }
.chart { display: block; width: 100%; }
.whisker { display: block; width: 240px; }
#wins .whisker, #archetypes .whisker { width: 400px; }
text { fill: var(--muted); font-size: 12px; }
.grid { stroke: var(--line); }
.zero { stroke: var(--muted); }
.error { stroke: var(--text); stroke-width: 1.5; }
.band { fill: var(--good); opacity: .18; }
.column { fill: var(--mark); opacity: .7; }
.range { fill: var(--mark); opacity: .3; }
.mark { fill: var(--mark); stroke: var(--mark); stroke-width: 2; }
.bad { fill: var(--bad); stroke: var(--bad); stroke-width: 2; }
)css";

}  // namespace quarters::lab
