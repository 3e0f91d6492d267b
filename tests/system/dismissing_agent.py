"""Runs a command under a polkit agent whose user closes every dialog. With AS_KDE set, it does not say so."""

import os
import subprocess
import sys

import dbus
import dbus.mainloop.glib
import dbus.service
from gi.repository import GLib

POLKIT = "org.freedesktop.PolicyKit1"


class Agent(dbus.service.Object):
    @dbus.service.method(POLKIT + ".AuthenticationAgent", in_signature="sssa{ss}sa(sa{sv})")
    def BeginAuthentication(self, action, message, icon, details, cookie, identities):
        if "AS_KDE" not in os.environ:
            raise dbus.DBusException("dismissed", name=POLKIT + ".Error.Cancelled")


dbus.mainloop.glib.DBusGMainLoop(set_as_default=True)
bus = dbus.SystemBus()
agent = Agent(bus, "/agent")
# The command waits until the agent is registered for its process.
child = subprocess.Popen(["sh", "-c", 'read -r _; exec "$@"', "-", *sys.argv[1:]], stdin=subprocess.PIPE)
with open(f"/proc/{child.pid}/stat") as stat:
    started = int(stat.read().rpartition(")")[2].split()[19])
process = {"pid": dbus.UInt32(child.pid), "start-time": dbus.UInt64(started), "uid": dbus.Int32(os.getuid())}
subject = ("unix-process", process)
authority = dbus.Interface(bus.get_object(POLKIT, "/org/freedesktop/PolicyKit1/Authority"), POLKIT + ".Authority")
authority.RegisterAuthenticationAgent(subject, "C", "/agent", signature="(sa{sv})ss")
child.stdin.close()
while child.poll() is None:
    GLib.MainContext.default().iteration(False)
sys.exit(child.returncode)
