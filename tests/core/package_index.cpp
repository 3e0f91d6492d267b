#include "core/releases/servers.h"
#include "core/releases/wheels/index.h"
#include "core/system/caller.h"
#include "tests/support/machine_test.h"

namespace test {
namespace {

using namespace core;
using testing::ElementsAre;

std::vector<std::string> offersOn(const QString& page) {
    const auto offers =
        parseIndexPage({page.arg(QString(64, 'a')).toUtf8(), "https://host/simple/p/"}, "nvidia-cudnn-cu12");
    if (!offers)
        return {offers.error().cause.toStdString()};
    std::vector<std::string> found;
    for (const Offer& offer : *offers)
        found.push_back(
            phrase("%1 %2 %3 %4", offer.version, offer.platform, offer.size, offer.address.section("nvidia_", 0, 0))
                .toStdString());
    return found;
}

TEST(IndexPage, InHtml) {
    EXPECT_THAT(offersOn(R"(
        <A data-requires-python=">=3" HREF='/f/nvidia_cudnn_cu12-9.1.0.70-py3-none-manylinux2014_x86_64.whl#sha256=%1'>
        <a href="https://u:p@other/nvidia_cudnn_cu12-9.2.0.82-py3-none-manylinux_2_17_aarch64.whl?a=1&amp;b=2#sha256=%1">
        <a href="nvidia_cudnn_cu12-9.3.0.75-py3-none-manylinux2014_x86_64.whl#sha256=%1" data-yanked>
        <a href="nvidia_cudnn_cu12-9.4.0.1.dev7-py3-none-manylinux2014_x86_64.whl#sha256=%1">
        <a href="nvidia_cudnn_cu12-9.5.0.50-py3-none-win_amd64.whl#sha256=%1">
        <a href="nvidia_cudnn_cu12-9.6.0.74-py3-none-manylinux_9_99_x86_64.whl#sha256=%1">
        <a href="nvidia_cudnn_cu13-9.20.0.48-py3-none-manylinux2014_x86_64.whl#sha256=%1">
        <a href="nvidia-cudnn-cu12-0.0.1.dev5.tar.gz#sha256=%1">)"),
                ElementsAre("9.1.0.70 x86_64 0 https://host/f/", "9.2.0.82 sbsa 0 https://other/"));
}

TEST(IndexPage, InJson) {
    EXPECT_THAT(offersOn(R"({"files": [
        {"filename": "nvidia_cudnn_cu12-9.1.0.70-py3-none-manylinux2014_x86_64.whl", "url": "../nvidia_1", "size": 7,
         "hashes": {"sha256": "%1"}, "yanked": false},
        {"filename": "nvidia_cudnn_cu12-9.2.0.82-py3-none-manylinux2014_x86_64.whl", "url": "2",
         "hashes": {"sha256": "%1"}, "yanked": "broken"},
        {"filename": "../nvidia_cudnn_cu12-9.3.0.75-py3-none-manylinux2014_x86_64.whl", "url": "3", "hashes": {"sha256": "%1"}}]})"),
                ElementsAre("9.1.0.70 x86_64 7 https://host/simple/"));
}

TEST(IndexPage, WithoutHashesIsOfNoUse) {
    EXPECT_THAT(offersOn("<a href=nvidia_cudnn_cu12-9.1.0.70-py3-none-manylinux2014_x86_64.whl#md5=%1>"),
                ElementsAre(HasSubstr("without a SHA-256")));
}

struct Saved {
    const char* name;
    const char* script;
    const char* index; ///< With its login after a blank; or a part of the error.
    Environment variables;
};

using IndexSetting = TableTest<Saved>;

TEST_P(IndexSetting, IsReadAsItsToolWould) {
    lab->sh(std::string("rm -f /etc/pip.conf; mkdir -p ~/.config/{pip,uv} /etc/uv; PIP=~/.config/pip/pip.conf "
                        "UV=~/.config/uv/uv.toml;") +
            GetParam().script);
    Caller caller = currentCaller();
    caller.environment = GetParam().variables;
    const Expected<std::optional<Site>> site = indexOfPythonTools(caller);
    const Site found = site.value_or(std::nullopt).value_or(Site{"none"});
    EXPECT_THAT((site ? found.address + " " + found.login : site.error().cause).toStdString(),
                HasSubstr(GetParam().index));
}

const std::vector<Saved> settings{
    {"PipFromWindows", R"(printf '\xef\xbb\xbf[global]\r\nIndex_URL: https://a/x,y;z  \r\n' > $PIP)",
     "https://a/x,y;z/"},
    {"PipWithReturnsAlone", R"(printf '[global]\rindex-url = https://a\r' > $PIP)", "https://a/"},
    {"PipOnTheNextLine",
     R"(printf '[global]\n# index-url = https://b\nindex-url =\n    https://u:p@a/simple\n' > $PIP)",
     "https://a/simple/ u:p"},
    {"PipIndented", R"(printf '[global]\n  timeout = 9\n  index-url = https://a\n' > $PIP)", "https://a/"},
    {"PipsInstallSection", R"(printf '[install]\nindex-url=https://a\n[global]\nindex-url=https://b\n' > $PIP)",
     "https://a/"},
    {"OnlyAnExtraIndex", R"(printf '[global]\nextra-index-url = https://a\n' > $PIP)", "none"},
    {"UsersBeforeSystems",
     R"(printf '[global]\nindex-url=https://b' > /etc/pip.conf; echo 'index-url = "https://a"' > $UV)", "https://a/"},
    {"VariableFirst",
     R"(printf '[global]\nindex-url=https://b' > $PIP)",
     "https://a/",
     {{"UV_DEFAULT_INDEX", "lab=https://a"}}},
    {"PipTurnedOff",
     R"(printf '[global]\nindex-url=https://b' > /etc/pip.conf)",
     "none",
     {{"PIP_CONFIG_FILE", "/dev/null"}}},
    {"InQuotes", R"(printf '[global]\nindex-url="https://a"' > $PIP)", "in quotes"},
    {"PlainHttp", R"(printf '[global]\nindex-url=http://a' > $PIP)", "no trusted-host"},
    {"TrustedPlainHttp", R"(printf '[global]\nindex-url=http://a\ntrusted-host = b\n  a\n' > $PIP)", "http://a/"},
    {"UvsDefaultWithItsLogin",
     R"(printf '[[index]]\nurl="https://b"\n[[index]]\nname="my-lab"\nurl="https://a" # ours\ndefault=true' > /etc/uv/uv.toml)",
     "https://a/ u:p%2F",
     {{"UV_INDEX_MY_LAB_USERNAME", "u"}, {"UV_INDEX_MY_LAB_PASSWORD", "p/"}}},
    {"BrokenToml", R"(printf '\nindex-url = https://a' > $UV)", "Line 2 of"},
    {"NeverTheWorkingFolders",
     R"(echo 'index-url = "https://a"' > uv.toml; printf '[global]\nindex-url=https://a' > pip.conf)",
     "none",
     {{"PIP_CONFIG_FILE", "pip.conf"}, {"UV_CONFIG_FILE", "uv.toml"}, {"XDG_CONFIG_DIRS", "."}}},
};
INSTANTIATE_TEST_SUITE_P(Saved, IndexSetting, testing::ValuesIn(settings), rowName);

} // namespace
} // namespace test
