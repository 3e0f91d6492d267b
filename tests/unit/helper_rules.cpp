// Each rule that docs/safety.md gives for the helper, with a step that it accepts and one that it refuses.

#include "core/planning/surroundings.h"
#include "core/workflows/check.h"
#include "installer/plan/text_steps.h"
#include "tests/unit/scene.h"

namespace test {
namespace {

using namespace installer;

const Path profileFile = "/etc/profile.d/cuda.sh";
const Path loaderFile = "/etc/ld.so.conf.d/local.conf";
const Path usersToolkit = userHome / "cuda";
const PathEntry oldValue{"LD_LIBRARY_PATH"};

Scene surroundings() {
    Scene scene;
    scene.cudnn(toolkitRoot, {9, 17, 0});
    scene.cudnn("/opt/cudnn-9/cuda", {9, 10, 0});
    scene.cudnn(usersToolkit, {9, 10, 0});
    scene.file(usersToolkit / "version.json");
    scene.file("/srv/cuda-keys/key");
    scene.file("/srv/app/lib/secret");
    scene.folder(toolkitRoot / "private");
    scene.file(profileFile, "export LD_LIBARY_PATH=$APP/lib\numask 077\nexport PATH=/usr/local/cuda-12/bin\nexport "
                            "LD_LIBRARY_PATH=/a; audit\n");
    scene.file("/etc/bash.bashrc", "export LD_LIBRARY_PATH=/a\n");
    scene.file(loaderFile, "/opt/cudnn-9/cuda/lib64\n/srv/app/lib\ninclude /etc/more.conf\n");
    return scene;
}

Step disabling(const Path& file, int line) {
    return ChangeLines{file, {{.line = line, .disables = true}}};
}

Step settingPath(const PathEntry& entry, int line = 1) {
    return ChangeLines{profileFile, {{.line = line, .libraryPath = {entry, oldValue}}}};
}

Step renaming(const Path& from, const Path& to, int line = 3) {
    return ChangeLines{profileFile, {{.line = line, .renames = {{from, to}}}}};
}

Step registering(const Path& header) {
    return SetAlternative{"libcudnn", header, SetAlternative::Registration{"/usr/include/cudnn.h", 90}};
}

struct RulePair {
    const char* name;
    Step accepted, refused;
};

const std::vector<RulePair> pairs{
    {"FileName", PutFile{toolkitLib / "libcudnn.so.9.1.0"}, PutFile{toolkitLib / "libc.so.6"}},
    {"FileFolder", PutFile{"/usr/include/cudnn.h"}, PutFile{"/etc/profile.d/cudnn.h"}},
    {"FileSize", PutFile{toolkitLib / "libcudnn.so", 16ULL << 30},
     PutFile{toolkitLib / "libcudnn.so", (16ULL << 30) + 1}},
    {"PlainPath", Retire{toolkitLib / "libcudnn.so"}, Retire{toolkitLib / "../lib64/libcudnn.so"}},
    {"RetiredName", Retire{toolkitInclude / "cudnn.h"}, Retire{toolkitInclude / "cuda.h"}},
    {"LinkTarget", PutLink{toolkitLib / "libcudnn.so", "libcudnn.so.9"},
     PutLink{toolkitLib / "libcudnn.so", "/tmp/libcudnn.so.9"}},
    {"FileMode", SetMode{toolkitInclude / "cudnn.h", 0644}, SetMode{toolkitInclude / "cudnn.h", 0666}},
    {"FolderMode", SetMode{toolkitLib, 0755}, SetMode{toolkitLib, 0777}},
    {"FolderOfAToolkit", SetMode{toolkitRoot, 0755}, SetMode{toolkitRoot / "private", 0755}},
    {"FolderOfAPrefix", SetMode{"/opt/cudnn-9", 0755}, SetMode{"/srv/cuda-keys", 0755}},
    {"FolderOfLibraries", SetMode{"/opt/cudnn-9/cuda/lib64", 0755}, SetMode{"/srv/app/lib", 0755}},
    {"FolderOutsideHomes", SetMode{toolkitInclude, 0755}, SetMode{usersToolkit, 0755}},
    {"CudaLinkToAToolkit", PutLink{cudaLink, toolkitRoot}, PutLink{cudaLink, "/srv/app"}},
    {"CudaLinkToRootsOwn", PutLink{cudaLink, toolkitRoot}, PutLink{cudaLink, usersToolkit}},
    {"Lib64", PutLink{toolkitRoot / "lib64", "lib"}, PutLink{toolkitRoot / "lib64", "../lib"}},
    {"PlainName", PutLink{toolkitLib / "libnvrtc.so", "libnvrtc.so.13"},
     PutLink{toolkitLib / "libnvrtc.so", "libc.so.6"}},
    {"Group", SetAlternative{"cuda", toolkitRoot}, SetAlternative{"editor", toolkitRoot}},
    {"CudaGroupsTarget", SetAlternative{"cuda"}, SetAlternative{"cuda", usersToolkit}},
    {"CudnnGroupsTarget", registering(toolkitInclude / "cudnn.h"), registering("/etc/shadow")},
    {"OwnEntrysFolder", SetLoaderEntry{{toolkitLib}}, SetLoaderEntry{{"/srv/cuda-keys"}}},
    {"OwnEntryOfRootsOwn", SetLoaderEntry{}, SetLoaderEntry{{usersToolkit / "lib64"}}},
    {"NoManager", RefreshCache{}, RunManager{.environment = "/opt/venv"}},
    {"NoText", RefreshCache{}, EditText{ownLoaderEntry, {{1, "", "# a\n"}}}},
    {"LoaderLineOfCudnn", disabling(loaderFile, 1), disabling(loaderFile, 2)},
    {"LoaderLineOfAFolder", disabling(loaderFile, 1), disabling(loaderFile, 3)},
    {"StartupFile", disabling(profileFile, 1), disabling("/etc/bash.bashrc", 1)},
    {"LineThatSetsThePath", settingPath({{}, toolkitLib}), settingPath({{}, toolkitLib}, 2)},
    {"LineThatDoesNothingElse", disabling(profileFile, 1), disabling(profileFile, 4)},
    {"EntryIsInert", settingPath({{}, toolkitLib}), settingPath({{}, "/opt/$(id)/lib"})},
    {"NewEntryIsRootsOwn", settingPath({{}, toolkitLib}), settingPath({{}, usersToolkit / "lib64"})},
    {"VariableWasInTheLine", settingPath({"APP", "/lib"}), settingPath({"HOME", "/lib"})},
    {"RenameInASearchPath", renaming("/usr/local/cuda-12", cudaLink), renaming("/usr/local/cuda-12", cudaLink, 2)},
    {"RenameARemovedToolkit", renaming("/usr/local/cuda-12", toolkitRoot), renaming("/usr/local", toolkitRoot)},
    {"RenameToRootsToolkit", renaming("/usr/local/cuda-12", toolkitRoot), renaming("/usr/local/cuda-12", usersToolkit)},
};

class HelpersRule : public testing::TestWithParam<RulePair> {
protected:
    Result<> check(const Step& step) const { return checkSystemStep(step, ScannedSurroundings(m_scene.machine.disk)); }

private:
    Scene m_scene = surroundings();
};

TEST_P(HelpersRule, AcceptsAndRefuses) {
    const Result<> accepted = check(GetParam().accepted);
    EXPECT_TRUE(accepted) << accepted.error().detail;
    EXPECT_FALSE(check(GetParam().refused));
}

INSTANTIATE_TEST_SUITE_P(Unit, HelpersRule, testing::ValuesIn(pairs), nameOfRow);

TEST(UnitRootsText, IsComposedFromValues) {
    const LineChange change{.libraryPath = {{"CUDA_HOME", "/lib64"}, oldValue, {{}, "/a b"}}};
    EXPECT_EQ(changedLine(profileFile, "  exprot LD_LIBARY_PATH = /x  # site\n", change),
              "  export LD_LIBRARY_PATH=\"${CUDA_HOME}/lib64${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}:/a b\"  # site\n");
    EXPECT_EQ(changedLine(systemEnvironmentFile, "LD_LIBRARY_PAHT=/a\r\n", {.libraryPath = {{{}, "/a"}}}),
              "LD_LIBRARY_PATH=\"/a\"#\r\n");
    EXPECT_EQ(changedLine(profileFile, "\tLD_LIBRARY_PATH=/a\n", {.disables = true}),
              "\t: # cudnn-setup disabled: LD_LIBRARY_PATH=/a\n");
}

TEST(UnitRootsText, RenamesWholeNamesOnly) {
    EXPECT_EQ(renamedIn("A=/opt/cuda-12/bin:/opt/cuda-12.9:/srv/opt/cuda-12:${B:-/opt/cuda-12}:/opt/cuda-12",
                        {"/opt/cuda-12", "/opt/cuda"}),
              "A=/opt/cuda/bin:/opt/cuda-12.9:/srv/opt/cuda-12:${B:-/opt/cuda}:/opt/cuda");
}

} // namespace
} // namespace test
