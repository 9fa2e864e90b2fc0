package lan

import (
	"fmt"
	"net"
	"net/netip"
	"testing"
)

func TestTheLocalNetworkComesFirst(t *testing.T) {
	at := func(ip string, flags net.Flags) address { return address{netip.MustParseAddr(ip), flags} }
	loopback, public := at("127.0.0.1", net.FlagRunning), at("203.0.113.5", net.FlagRunning)
	tunnel, unplugged := at("10.8.0.6", net.FlagRunning|net.FlagPointToPoint), at("10.0.0.9", net.FlagUp)
	bridge, wifi := at("172.17.0.1", net.FlagRunning), at("192.168.1.23", net.FlagRunning)
	own := classify([]address{loopback, public, tunnel, unplugged, bridge, at("fd00::2", net.FlagRunning), wifi})
	if got := fmt.Sprint(own.Local); got != "[192.168.1.23 172.17.0.1]" {
		t.Errorf("the local addresses are %s", got)
	}
	for listening, want := range map[string]string{
		"::":              "[192.168.1.23 172.17.0.1 203.0.113.5 10.8.0.6 127.0.0.1]",
		"::ffff:10.8.0.6": "[10.8.0.6]",
	} {
		if got := fmt.Sprint(own.Reaching(netip.MustParseAddr(listening))); got != want {
			t.Errorf("a server on %s is reached at %s, want %s", listening, got, want)
		}
	}
}
