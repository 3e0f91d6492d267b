#pragma once

// The releases that can be downloaded, from the built-in list and NVIDIA's manifests.

#include "core/model/machine.h"
#include "core/releases/http.h"

#include <QJsonObject>

namespace core {

/// One archive that can be downloaded.
struct Offer {
    Version version;
    Version cuda;     ///< The major alone, or the exact toolkit for old builds.
    QString platform; ///< x86_64, sbsa, aarch64 (Jetson) or ppc64le.
    QString address;
    std::string sha256;
    std::uint64_t size = 0; ///< Zero if unknown.

    QString wheelName; ///< Empty for one of NVIDIA's tarballs.
    Site site;
    Path file; ///< Where it lies, if it is among the user's own files.

    bool isWheel() const { return !wheelName.isEmpty(); }
    /// Such as nvidia-cudnn-cu13 for a wheel, or cuda-nvcc for an archive.
    std::string project() const { return fileName().section('-', 0, 0).toLower().replace('_', '-').toStdString(); }
    /// Or else it is a part of CUDA.
    bool isCudnn() const { return isWheel() ? project().starts_with("nvidia-cudnn-cu") : fileName().contains("cudnn"); }
    QString title() const {
        return isCudnn() ? phrase(Text::tr("cuDNN %1 for CUDA %2"), version, cuda)
                         : phrase("%1 %2", project(), version);
    }
    QString shownAddress() const { return displayed(address); }
    QString fileName() const { return isWheel() ? wheelName : address.section('/', -1); }
};

struct Catalogue {
    std::vector<Offer> offers;
    QStringList notes;
    bool isOffline = false; ///< No server has answered, so the offers are the built-in and the cached ones.
};

std::vector<Offer> builtInOffers();
/// The Linux builds of one component in one of NVIDIA's redist manifests. `base` is the address of its folder.
std::vector<Offer> offersInManifest(const QJsonObject& manifest, const QString& component, const QString& base);
/// The same for cuDNN, which it must have.
Expected<std::vector<Offer>> parseManifest(const QByteArray& json, const QString& base);
/// The versions of the manifests that a directory page names, in order.
std::vector<Version> manifestsOn(const QByteArray& page);
/// The directory page of a folder of manifests.
Expected<QByteArray> fetchListOfManifests(const QString& base, const Site& site, const Monitor& monitor);

/// The tarballs. With a mirror, only what it lists. Otherwise the built-in list, and any newer manifests that NVIDIA
/// has.
Expected<Catalogue> loadCatalogue(const Site& site, const Monitor& monitor);

/// NVIDIA's licence as the site has it, or else where to read it.
QString fetchLicence(const Site& site, const Monitor& monitor);

/// One offer for each build: its wheel if it has one, unless the static libraries are wanted, which no wheel has.
std::vector<Offer> smallestOffers(const std::vector<Offer>& offers, bool withStatic);

/// An offer, judged for this machine.
struct Choice {
    Offer offer;
    bool fits = true;
    bool recommended = false;
    QString reason;
};

/// The cuDNN offers for this platform, the newest first. The newest with nothing against it is recommended: a wheel if
/// any will do, since it is half the download. On a Jetson, its JetPack's own release comes before those.
std::vector<Choice> judgeOffers(const std::vector<Offer>& offers, const Toolkit& toolkit, const Driver& driver,
                                const Platform& platform);

/// The recommended offer or, given a version, the newest of that version that fits.
Expected<Choice> choose(const std::vector<Choice>& choices, const std::optional<Version>& version,
                        const Toolkit& toolkit);

/// The newest wheel of one of CUDA's libraries for that major and platform.
Expected<Offer> chooseCudaWheel(const std::vector<Offer>& offers, const std::string& project, int cudaMajor,
                                const Platform& platform);

/// The newest that the built-in list has a release for.
int newestCudaMajor();
/// Whether the built-in list has a release for that CUDA which suits the driver and the GPU.
bool hasReleaseFor(int cudaMajor, const Machine& machine);
/// For a machine without a toolkit: the newest CUDA major that has a release for its driver and GPU.
Expected<int> cudaMajorFor(const Machine& machine);

} // namespace core
