#include "installer/plan/precondition.h"

namespace installer {

bool Precondition::matches(const Node& now) const {
    if (extent == Extent::Hidden)
        return true;
    // The transaction makes the folders on its way, and so may anyone. What is in them is seen separately.
    if (extent == Extent::Shape && !node.exists() && now.kind == Node::Kind::Folder)
        return true;
    if (now.kind != node.kind || now.target != node.target)
        return false;
    if (extent == Extent::Shape)
        return true;
    if (now.mode != node.mode || now.user != node.user || now.group != node.group || now.size != node.size)
        return false;
    // A folder's time moves with every name in it.
    if (node.kind == Node::Kind::Folder)
        return true;
    return node.sha256.empty() ? now.changed == node.changed : now.sha256 == node.sha256;
}

} // namespace installer
