#pragma once

#include "core/model/toolkit.h"
#include "core/releases/http.h"

namespace core {

/// One archive that can be downloaded.
struct Offer {
    Version version;
    Version cuda;     ///< The major alone, or the exact toolkit for old builds.
    QString platform; ///< x86_64, sbsa, aarch64 (Jetson) or ppc64le.
    QString address;
    std::string sha256;
    std::uint64_t size = 0; ///< Zero if unknown.

    QString title() const { return phrase(Text::tr("cuDNN %1 for CUDA %2"), version, cuda); }
    QString fileName() const { return address.section('/', -1); }
};

struct Catalogue {
    std::vector<Offer> offers;
    QStringList notes;
};

std::vector<Offer> builtInOffers();
/// The Linux builds in one of NVIDIA's redist manifests. `base` is the address of the folder that holds it.
Expected<std::vector<Offer>> parseManifest(const QByteArray& json, const QString& base);
/// The versions of the manifests that a directory page names, in order.
std::vector<Version> manifestsOn(const QByteArray& page);

/// With a mirror, only what it lists. Otherwise the built-in list, and any newer manifests that NVIDIA has.
Expected<Catalogue> loadCatalogue(const Site& site, const Monitor& monitor);

/// NVIDIA's licence as the site has it, or else where to read it.
QString fetchLicence(const Site& site, const Monitor& monitor);

/// An offer, judged for this machine.
struct Choice {
    Offer offer;
    bool fits = true;
    bool recommended = false;
    QString reason;
};

/// The offers for this CPU, the newest first. The newest with nothing against it is recommended.
std::vector<Choice> judgeOffers(const std::vector<Offer>& offers, const Toolkit& toolkit, const Driver& driver);

/// The recommended offer or, given a version, the newest of that version that fits.
Expected<Choice> choose(const std::vector<Choice>& choices, const std::optional<Version>& version,
                        const Toolkit& toolkit);

} // namespace core
