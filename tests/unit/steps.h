#pragma once

#include "core/model/machine.h"
#include "core/model/plan.h"
#include "installer/plan/hunks.h"
#include "installer/plan/text_steps.h"

namespace test {

/// Each step as "root link libcudnn.so": who takes it, its kind, and the name that it changes.
inline std::vector<std::string> stepsOf(const core::Plan& plan) {
    constexpr std::array kinds{"file",  "link",        "retire", "mode",    "text",   "entry",
                               "lines", "alternative", "cache",  "manager", "project"};
    static_assert(kinds.size() == std::variant_size_v<installer::Step>);
    std::vector<std::string> words;
    for (const installer::Transaction* part : {&plan.system, &plan.user}) {
        for (const installer::Step& step : part->steps) {
            std::string& text = words.emplace_back(part == &plan.system ? "root " : "user ");
            text += kinds.at(step.index());
            if (!std::holds_alternative<installer::RefreshCache>(step))
                text += " " + pathOf(step).filename().string();
        }
    }
    return words;
}

inline std::string textAfter(const core::Plan& plan, const core::Path& file, const core::Machine& machine) {
    std::string text = machine.disk.text(file);
    for (const installer::Step& step : plan.steps())
        if (pathOf(step) == file)
            return applyHunks(text, editOf(step, text).value().hunks).value();
    return text;
}

} // namespace test
