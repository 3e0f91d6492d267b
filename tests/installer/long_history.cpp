// A journal with an index, in which old records come abridged.

#include "tests/installer/workbench.h"

namespace test {
namespace {

class LongHistory : public WorkbenchTest {
protected:
    static constexpr int length = 60;

    void SetUp() override {
        for (int number = 0; number < length; ++number)
            ASSERT_TRUE(bench.apply(std::to_string(number), {fileWith(library, "release " + std::to_string(number))}));
    }
    std::ptrdiff_t recordsReadWhole() const {
        return std::ranges::count_if(readLedger(bench.state).records,
                                     [](const Record& record) { return !record.entries().empty(); });
    }

    Path library = lib / "libcudnn.so.9";
};

TEST_F(LongHistory, ReadsFewRecordsAndKnowsAll) {
    EXPECT_LT(recordsReadWhole(), 20);
    const Ledger abridged = readLedger(bench.state);
    EXPECT_EQ(abridged.find("5")->backupBytes(), std::string("release 4").size());
    EXPECT_EQ(readLedger(bench.state, withId("5")).find("5")->entries().size(), 1);

    writeFile(bench.state / indexName, "damaged");
    EXPECT_EQ(recordsReadWhole(), length);
    EXPECT_EQ(readLedger(bench.state).fingerprint(), abridged.fingerprint());
}

TEST_F(LongHistory, IsUndoneInOrderToItsStart) {
    EXPECT_EQ(errorCodeOf(bench.undo("5")), ErrorCode::Superseded);
    for (int number = length - 1; number > 0; --number) {
        ASSERT_EQ(errorCodeOf(bench.undo(std::to_string(number))), std::nullopt) << number;
        ASSERT_EQ(core::textOf(library), "release " + std::to_string(number - 1));
    }
}

TEST_F(LongHistory, NoticesARecordThatChangedBehindItsIndex) {
    writeFile(recordFile(bench.state, "5"), "{");
    fs::remove(recordFile(bench.state, "6"));
    const Ledger ledger = readLedger(bench.state);
    EXPECT_EQ(ledger.unreadable.size(), 1);
    EXPECT_EQ(ledger.records.size(), length - 2);
}

} // namespace
} // namespace test
