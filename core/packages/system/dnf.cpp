// dnf, on Fedora and RHEL. rpm.cpp reads its database.

#include "core/packages/system/system_manager.h"

namespace core {
namespace {

class Dnf : public SystemManager {
public:
    Dnf()
        : SystemManager({.name = "dnf",
                         .install = "sudo dnf install %1",
                         .reinstall = "sudo dnf reinstall %1",
                         .installOrReinstall = "sudo dnf install %1",
                         .remove = "sudo dnf remove %1",
                         .repositories = {Repository::RpmFusion, Repository::Nvidia}}) {}

    /// A name such as nvidia-driver:580-dkms is a module and its stream.
    Expected<QStringList> commandsFor(const PackageRequest& request) const override {
        QStringList commands = TRY(SystemManager::commandsFor(request));
        for (QString& command : commands)
            if (command.contains(':'))
                command.replace("dnf install", "dnf module install");
        return commands;
    }
};

} // namespace

SharedManager dnfManager() {
    return std::make_shared<Dnf>();
}

} // namespace core
