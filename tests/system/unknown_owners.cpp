// Where a package manager's records cannot be read, any of the system's files may be a package's.

#include "tests/support/machine_test.h"

namespace test {
namespace {

struct DamagedRecords {
    const char *name, *tool, *damage;
};

using UnknownOwners = TableTest<DamagedRecords>;

TEST_P(UnknownOwners, RefuseAChangeOfTheSystemButNoneOfOnesOwn) {
    if (GetParam().tool == std::string("rpm") && !installer::findSystemTool("rpm"))
        GTEST_SKIP() << "rpm is not installed";
    ASSERT_THAT(lab->change("install $STANDIN/9.17.0"), Exits(0));
    lab->sh(GetParam().damage);
    const Snapshot before = Lab::snapshot();
    const std::string cause = std::string("records of ") + GetParam().tool + " could not be read";
    for (const char* words : {"install $STANDIN/9.22.0", "uninstall", "undo"})
        EXPECT_THAT(lab->change(words), Refuses(cause)) << words;
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
    EXPECT_EQ(lab->findings(), (Severities{{"unjudged", "warning"}}));
    EXPECT_THAT(lab->change("install $STANDIN/9.22.0 --user"), Exits(0));
}

const std::vector<DamagedRecords> damagedRecords{
    {"RpmsDatabaseIsDamaged", "rpm", "mkdir -p /var/lib/rpm; yes damaged | head -c 9000 > /var/lib/rpm/rpmdb.sqlite"},
    {"RpmIsKilled", "rpm", "printf '#!/bin/sh\\nkill -9 $$' > /usr/sbin/rpm; chmod +x /usr/sbin/rpm"},
    {"ADpkgListIsZeros", "dpkg", "head -c 99 /dev/zero > /var/lib/dpkg/info/libcudnn9.list"},
    {"ADpkgListCannotBeRead", "dpkg", "ln -s gone /var/lib/dpkg/info/libcudnn9.list"},
    {"APacmanListIsGone", "pacman", "mkdir -p /var/lib/pacman/local/cudnn-9.17.0-1"},
};
INSTANTIATE_TEST_SUITE_P(Where, UnknownOwners, testing::ValuesIn(damagedRecords), rowName);

} // namespace
} // namespace test
