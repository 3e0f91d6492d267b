#include "tests/support/machine_test.h"

namespace test {
namespace {

struct BadInput {
    const char* name;
    const char* make; ///< Writes `source`, with a copy of a good release at hand in `r`.
    const char* says;
    const char* options = "";
};

using InstallRefuses = TableTest<BadInput>;

TEST_P(InstallRefuses, AndChangesNothing) {
    lab->environment["TMPDIR"] = "/files/staging"; // A mount over /var/tmp could hide this checkout.
    lab->sh(std::string("mkdir -m 1777 staging; cp -a $STANDIN/9.17.0 r; ") + GetParam().make);
    const Snapshot before = Lab::snapshot();
    const Outcome done = lab->change(std::string("install source --json ") + GetParam().options);
    EXPECT_THAT(done, Refuses(GetParam().says));
    EXPECT_THAT(text(done.json()["error"].toObject()["next_step"]), Not(IsEmpty()));
    EXPECT_EQ(differences(before, Lab::snapshot()), "");
}

#define HALVE "; truncate -s $(($(stat -c %s source) / 2)) source"
#define GARBLE "; printf garbage | dd of=source bs=1 seek=9000 conv=notrunc status=none"
const std::vector<BadInput> badInputs{
    {"OtherCpu", "for f in r/lib/*.0; do to_arm $f; done; tar cf source r", "skipping incompatible"},
    {"OtherCuda", "ln -s $STANDIN/9.10.2 source", "built for CUDA 12"},
    {"OtherCudaBeforeCudnn8", "ln -s $STANDIN/7.6.5 source", "built for CUDA 10"},
    {"Windows", "touch cudnn64_9.dll; zip -q - cudnn64_9.dll r/include/* > source", "for Windows"},
    {"WindowsInstaller", "echo MZ > source", "Windows program"},
    {"MacOs", "touch libcudnn.7.dylib; tar czf source libcudnn.7.dylib", "for macOS"},
    {"CutXz", "tar cJf source r" HALVE, "cut short"},
    {"CutGzip", "tar czf source r" HALVE, "cut short"},
    {"CutTar", "tar cf source r" HALVE, "cut short"},
    {"CutZip", "zip -qr z.zip r; mv z.zip source" HALVE, "cut short"},
    {"CutLibrary", "truncate -s 4000 r/lib/libcudnn_cnn.so.9.17.0; mv r source", "cut short"},
    {"CorruptXz", "tar cJf source r" GARBLE, "corrupt"},
    {"CorruptGzip", "tar czf source r" GARBLE, "corrupt"},
    {"Empty", "touch source", "is empty"},
    {"Absent", ":", "does not exist"},
    {"LoginPage", "printf '\\xef\\xbb\\xbf\\r\\n<html><body>Log in' > source", "web page"},
    {"Text", "echo hello > source", "not an archive"},
    {"NoCudnn", "tar czf source oracle.c", "holds no cuDNN"},
    {"Samples", "mkdir cudnn_samples_v9; tar czf source cudnn_samples_v9", "samples"},
    {"Jit", "rm r/lib/libcudnn_{ops,cnn,adv}.*; mv r source", "cudnn-jit"},
    {"HeadersOnly", "tar cf source r/include", "no cuDNN library"},
    {"MissingPart", "rm r/lib/*heuristic*; mv r source", "lacks libcudnn_heuristic"},
    {"TwoReleases", "mkdir source; cp -a r $STANDIN/9.22.0 source", "more than one"},
    {"PathThatLeaves", "tar cPf source r ../files/oracle.c", "outside the archive"},
    {"AbsolutePath", "tar cPf source r /files/oracle.c", "outside the archive"},
    {"LinkThatLeaves", "ln -sf /etc/passwd r/lib/libcudnn.so; tar cf source r", "outside the archive"},
    {"WrongHash", "tar cf source r", "not the expected", "--sha256 $(sha256sum < oracle.c | cut -c-64)"},
    {"TooLittleDisk", "mv r source; mount -t tmpfs -o size=256k,mode=755 tmpfs $LIB", "not enough disk space"},
    {"FullStagingFolder", "tar cf source r; mount -t tmpfs -o size=32k tmpfs staging", "TMPDIR"},
    {"FullJournalDisk",
     "mv r source; mkdir /var/lib/cudnn-setup; mount -t tmpfs -o size=4k,mode=755 tmpfs /var/lib/cudnn-setup",
     "not enough disk space"},
    {"ReadOnlyTarget", "mv r source; mount -t tmpfs -o ro,mode=755 tmpfs $LIB", "read-only"},
    {"NoCuda", "mv r source; update-alternatives --remove-all cuda; rm -r $CUDA-*", "No CUDA toolkit"},
    {"FilesOfAPackage", "mv r source; copy_in 9.22.0; ls $LIB/libcudnn* > /var/lib/dpkg/info/libcudnn9.list",
     "apt-get remove libcudnn9"},
    {"TooManyMembers", "yes oracle.c | head -50001 | tar czf source -T -", "far more"},
    {"TooManyCudnnFiles", "touch r/include/cudnn_{1..450}.h; tar cf source r", "far more"},
    {"NestedTooDeep", "tar cf data.tar r; for i in 1 2 3 4; do tar cf source data.tar; cp source data.tar; done",
     "far more"},
    {"HugeDictionary",
     "tar c r | xz -T1 > source; python3 -c \"import zlib; b = bytearray(open('source', 'rb').read()); b[16] = 40;"
     "b[20:24] = zlib.crc32(b[12:20]).to_bytes(4, 'little'); open('source', 'wb').write(b)\"",
     "far more memory"},
    {"HugeMember", "truncate -s 40G libcudnn.so.9; tar cSf source libcudnn.so.9", "far more"},
};
INSTANTIATE_TEST_SUITE_P(Input, InstallRefuses, testing::ValuesIn(badInputs), rowName);

using Usage = MachineTest;

TEST_F(Usage, AMistakeIsRefusedInTextAndInJson) {
    EXPECT_THAT(lab->run("instal"), Refuses("--help"));
    const Outcome done = lab->run("check --json --depe");
    EXPECT_THAT(done, Refuses("--depe"));
    EXPECT_EQ(done.json()["schema"], 1);
}

TEST_F(Usage, AHashIsTakenAsPeoplePasteIt) {
    lab->sh("pack 9.17.0 a.tgz");
    for (const std::string hash : {"\"$(sha256sum a.tgz)\"", "\" $(sha256sum < a.tgz | cut -c-64 | tr a-f A-F)\""})
        for (const char* command : {"install a.tgz --dry-run --sha256 ", "repair --archive a.tgz --dry-run --sha256 "})
            EXPECT_THAT(lab->run(command + hash), Exits(0));
}

} // namespace
} // namespace test
