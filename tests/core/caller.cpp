#include "core/system/caller.h"

#include <gtest/gtest.h>

namespace test {
namespace {

TEST(Caller, TellsARootlessContainersOnlyUserFromRoot) {
    EXPECT_TRUE(core::mapsOneOrdinaryUser("         0       1000          1\n"));
    EXPECT_FALSE(core::mapsOneOrdinaryUser("         0          0 4294967295\n"));
    EXPECT_FALSE(core::mapsOneOrdinaryUser("0 0 1\n"));
    EXPECT_FALSE(core::mapsOneOrdinaryUser("0 1000 1\n1 100000 65536\n"));
    EXPECT_FALSE(core::mapsOneOrdinaryUser(""));
}

} // namespace
} // namespace test
