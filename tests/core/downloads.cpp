// Against a server on loopback, in a network namespace that has nothing else.

#include "core/releases/cache.h"
#include "core/system/caller.h"
#include "tests/support/machine_test.h"
#include "tests/support/server.h"

#include <QLibrary>

namespace test {
namespace {

using namespace core;
using Trouble = Server::Trouble;

class Download : public MachineTest {
protected:
    Expected<Path> fetchFrom(Server& server, const std::string& sha256 = {}, const Monitor& monitor = {}) {
        server.publish("9.17.0", 13, body, sha256);
        const Site site{toText(server.address()),
                        {std::chrono::seconds(2), std::chrono::seconds(1), 2, std::chrono::milliseconds(1)}};
        return Cache(currentCaller()).download(TRY(loadCatalogue(site, {})).offers.at(0), monitor);
    }
    std::string outcomeOf(const Expected<Path>& file) const {
        return !file                   ? (file.error().cause + " " + file.error().nextStep.text).toStdString()
               : textOf(*file) == body ? "whole"
                                       : "wrong";
    }
    void makeCertificate() const {
        lab->sh("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -config "
                "/dev/null -keyout key -out certificate");
    }

    std::string body = std::string(100'000, 'a') + std::string(100'000, 'b');
};

struct BadServer {
    const char* name;
    std::deque<Trouble> troubles;
    const char* outcome;
    std::vector<size_t> offsets;
};

class DownloadFrom : public Download, public testing::WithParamInterface<BadServer> {};

TEST_P(DownloadFrom, EndsWholeOrSaysWhy) {
    Server server;
    server.plan(GetParam().troubles);
    EXPECT_THAT(outcomeOf(fetchFrom(server)), HasSubstr(GetParam().outcome));
    EXPECT_EQ(server.offsets(), GetParam().offsets);
    EXPECT_EQ(Cache(currentCaller()).offers().size(), GetParam().outcome == std::string("whole") ? 1 : 0);
}

const std::vector<BadServer> badServers{
    {"Drops", {Trouble::Drop, Trouble::Drop, Trouble::Drop}, "whole", {0, 100'000, 150'000, 175'000}},
    {"IgnoredRange", {Trouble::Drop, Trouble::IgnoreRange}, "whole", {0, 100'000, 0}},
    {"BusyForAWhile", {Trouble::Unavailable, Trouble::Unavailable}, "whole", {0, 0, 0}},
    {"BusyForGood", std::deque(9, Trouble::Unavailable), "answered 503", {0, 0, 0}},
    {"Stall", {Trouble::Stall}, "whole", {0, 100'000}},
    {"Redirect", {Trouble::Redirect}, "whole", {0, 0}},
    {"EndlessRedirects", {Trouble::RedirectForEver}, "redirects", std::vector<size_t>(11, 0)},
    {"LoginPage", {Trouble::LoginPage}, "web page", {0}},
    {"Forbidden", {Trouble::Forbidden}, "forbids access (403)", {0}},
    {"ComeBackTomorrow", {Trouble::ComeBackTomorrow}, "too many requests (429). Try again in 86400 s", {0}},
};
INSTANTIATE_TEST_SUITE_P(Server, DownloadFrom, testing::ValuesIn(badServers), rowName);

TEST_F(Download, WaitsAsLongAsTheServerAsks) {
    Server server;
    server.plan({Trouble::TooManyRequests});
    const auto start = std::chrono::steady_clock::now();
    EXPECT_EQ(outcomeOf(fetchFrom(server)), "whole");
    EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::seconds(1));
}

TEST_F(Download, AChangedFileIsDeleted) {
    Server server;
    EXPECT_THAT(outcomeOf(fetchFrom(server, std::string(64, '0'))), HasSubstr("not the published"));
    EXPECT_LT(Cache(currentCaller()).bytes(), 1000);
}

TEST_F(Download, ResumesAfterACancel) {
    Server server;
    server.plan({Trouble::Stall});
    bool hasHalf = false;
    const auto first = fetchFrom(
        server, {},
        {[&](const Progress& progress) { hasHalf = progress.doneBytes == 100'000; }, [&] { return hasHalf; }});
    EXPECT_EQ(first.error().kind, Error::Kind::Cancelled);
    EXPECT_EQ(outcomeOf(fetchFrom(server)), "whole");
    EXPECT_EQ(server.offsets(), (std::vector<size_t>{0, 100'000}));
}

TEST_F(Download, AStalePartialFileGetsOneMoreTryFromZero) {
    Server server;
    writeFile(Cache(currentCaller()).folder() / installer::sha256Of(body) / "partial", "stale");
    EXPECT_EQ(outcomeOf(fetchFrom(server)), "whole");
    EXPECT_EQ(server.offsets(), (std::vector<size_t>{5, 0}));
}

TEST_F(Download, A416MeansThatThereIsNoMoreAndA404IsNotRetried) {
    Server server;
    server.serve("a.xz", body);
    writeFile("partial", body);
    const Site site{toText(server.address())};
    EXPECT_EQ(download(site.address + "a.xz", "partial", 0, site, {}).value_or(""), installer::sha256Of(body));
    EXPECT_THAT(download(site.address + "b.xz", "other", 0, site, {}).error().cause.toStdString(), HasSubstr("404"));
}

TEST_F(Download, ChecksTheCertificateAndNeverStepsDownFromHttps) {
    makeCertificate();
    Server server("certificate", "key");
    EXPECT_THAT(outcomeOf(fetchFrom(server)), HasSubstr("could not be fetched"));
    qputenv("CURL_CA_BUNDLE", "/files/certificate");
    server.plan({Trouble::RedirectToPlain});
    EXPECT_THAT(outcomeOf(fetchFrom(server)), HasSubstr("\"http\""));
    server.plan({Trouble::Drop});
    EXPECT_EQ(outcomeOf(fetchFrom(server)), "whole");
}

TEST_F(Download, AnOversizedManifestIsRefused) {
    Server server;
    server.serve("redistrib_9.1.0.json", std::string(5 << 20, ' '));
    const Site site{toText(server.address())};
    EXPECT_THAT(fetch(site.address + "redistrib_9.1.0.json", site, {}).error().cause.toStdString(),
                HasSubstr("far larger"));
}

TEST_F(Download, GoesThroughTheEnvironmentsProxy) {
    Server proxy;
    proxy.serve("page", "through");
    qputenv("http_proxy", proxy.address().c_str());
    EXPECT_EQ(fetch("http://mirror.invalid/page", {"http://mirror.invalid/"}, {}).value_or(""), "through");
}

TEST_F(Download, GoesThroughTheProxyThatLibproxyNames) {
    if (!QLibrary("proxy", 1).load())
        GTEST_SKIP() << "libproxy is not installed";
    Server proxy;
    proxy.serve("page", "through");
    qputenv("HTTP_PROXY", proxy.address().c_str()); // libcurl ignores this spelling, as it does a desktop's setting.
    EXPECT_EQ(fetch("http://mirror.invalid/page", {"http://mirror.invalid/"}, {}).value_or(""), "through");
}

TEST_F(Download, OfflineItPrintsTheAddressToFetch) {
    EXPECT_THAT(lab->change("install 9.17"), Refuses("_cuda13-archive.tar.xz yourself"));
}

TEST_F(Download, InstallRepairAndUseShareOneCache) {
    lab->sh("pack 9.17.0 old.tar.xz; pack 9.22.0 new.tar.xz");
    Server server;
    server.publish("9.17.0", 13, textOf("old.tar.xz"));
    server.publish("9.22.0", 13, textOf("new.tar.xz"));
    const std::string mirror = " --mirror " + server.address();
    EXPECT_THAT(lab->run("install --yes" + mirror), Refuses("licence"));
    EXPECT_THAT(lab->run("install --dry-run" + mirror).output, HasSubstr("would be downloaded"));
    EXPECT_THAT(server.offsets(), IsEmpty());
    ASSERT_THAT(lab->change("install" + mirror), Exits(0));
    EXPECT_EQ(lab->sees(), "9.22.0");

    ASSERT_THAT(lab->run("cache --move /files/kept"), Exits(0));
    lab->sh("test -f kept/*/*.tar.xz; : > $LIB/libcudnn_ops.so.9.22.0");
    ASSERT_THAT(lab->run("repair --yes"), Exits(0));
    EXPECT_EQ(server.offsets().size(), 1);

    ASSERT_THAT(lab->run("cache --clear --yes"), Exits(0));
    lab->sh("copy_in 9.17.0; : > $LIB/libcudnn_ops.so.9.17.0");
    ASSERT_THAT(lab->change("repair" + mirror), Exits(0));
    EXPECT_EQ(lab->sees(), "9.17.0");
}

} // namespace
} // namespace test
