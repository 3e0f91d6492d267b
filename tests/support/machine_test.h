#pragma once

#include "tests/support/lab.h"

#include <gmock/gmock.h>

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name
inline void PrintTo(const QJsonValue& value, std::ostream* stream) {
    *stream << value.toVariant().toString().toStdString();
}

namespace test {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Severities = std::map<std::string, std::string>;

inline std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
    return stream << "exit " << outcome.status << "\n" << outcome.all();
}

MATCHER_P(Exits, status, "") {
    return arg.status == status;
}

/// Exit status 2, with a message that says this.
MATCHER_P(Refuses, words, "") {
    return arg.status == 2 && arg.errors.find(words) != std::string::npos;
}

/// Gives each test a machine of its own.
class MachineTest : public testing::Test {
protected:
    void SetUp() override {
        if (const auto refusal = Sandbox::prepare())
            GTEST_SKIP() << *refusal;
        lab.emplace();
    }

    std::optional<Lab> lab;
};

/// Acts as an ordinary user.
class ResearcherTest : public MachineTest {
protected:
    void SetUp() override {
        if (!Sandbox::hasSecondUser())
            GTEST_SKIP() << "a second user exists only when real root runs the tests";
        MachineTest::SetUp();
        if (lab)
            lab->actAsResearcher();
    }
};

/// For a table whose rows have a `name`.
template <class Row>
class TableTest : public MachineTest, public testing::WithParamInterface<Row> {};

inline constexpr auto rowName = [](const auto& info) { return std::string(info.param.name); };

inline std::string text(const QJsonValue& value) {
    return value.toVariant().toString().toStdString();
}

} // namespace test
