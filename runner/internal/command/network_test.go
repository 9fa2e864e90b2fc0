package command

import (
	"net"
	"net/netip"
	"testing"
)

func TestAPhoneIsServedOnTheLocalNetworkOnly(t *testing.T) {
	at := func(ip string, flags net.Flags) ownAddress { return ownAddress{netip.MustParseAddr(ip), flags} }
	loopback, public := at("127.0.0.1", net.FlagRunning), at("203.0.113.5", net.FlagRunning)
	tunnel, unplugged := at("10.8.0.6", net.FlagRunning|net.FlagPointToPoint), at("10.0.0.9", net.FlagUp)
	bridge, wifi := at("172.17.0.1", net.FlagRunning), at("192.168.1.23", net.FlagRunning)
	for want, own := range map[string][]ownAddress{
		"192.168.1.23": {loopback, public, tunnel, unplugged, bridge, at("fd00::2", net.FlagRunning), wifi},
		"172.17.0.1":   {loopback, public, bridge},
		"":             {loopback, public, tunnel, unplugged},
	} {
		if got, err := phoneHost(likeliestFirst(own)); got != want || (err != nil) != (want == "") {
			t.Errorf("of %v it takes %q (%v), want %q", own, got, err, want)
		}
	}
}
