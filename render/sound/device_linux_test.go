package sound

import (
	"encoding/binary"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/jfreymuth/pulse/proto"
)

const alsaDevice = "pcm.default { type null }\n"

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// serveWithNoOutput answers one client as a PulseAudio server does before it has found a card.
func serveWithNoOutput(listener net.Listener) {
	conn, err := listener.Accept()
	if err != nil {
		return
	}
	defer func() { _ = conn.Close() }()
	// A packet is a header of 20 bytes, and then numbers that are each marked with an L: a command, a tag, and the rest.
	for _, reply := range [][]uint32{{proto.OpReply, 32}, {proto.OpReply, 1}, {proto.OpReply}, {proto.OpError, uint32(proto.ErrNoSuchEntity)}} {
		packet := make([]byte, 20)
		_, _ = io.ReadFull(conn, packet)
		request := make([]byte, max(10, binary.BigEndian.Uint32(packet)))
		_, _ = io.ReadFull(conn, request)
		for _, n := range slices.Insert(reply, 1, binary.BigEndian.Uint32(request[6:])) {
			packet = binary.BigEndian.AppendUint32(append(packet, 'L'), n)
		}
		binary.BigEndian.PutUint32(packet, uint32(len(packet)-20))
		_, _ = conn.Write(packet)
	}
	_, _ = io.Copy(io.Discard, conn)
}

func TestAServerWithNoOutputIsWaitedFor(t *testing.T) {
	t.Chdir(t.TempDir()) // a socket's path must be short
	write(t, "asound.conf", alsaDevice)
	config, _ := filepath.Abs("asound.conf")
	t.Setenv("ALSA_CONFIG_PATH", config)
	t.Setenv("PULSE_SERVER", "unix:native")
	if !hasDevice() {
		t.Error("with no server, ALSA's device was missed")
	}
	listener, err := net.Listen("unix", "native")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	go serveWithNoOutput(listener)
	if hasDevice() {
		t.Error("it was taken for a device")
	}
}

func TestAnotherHostsServerIsNoDevice(t *testing.T) {
	t.Setenv("PULSE_SERVER", "{another-host}unix:"+filepath.Join(t.TempDir(), "native"))
	if hasDevice() {
		t.Error("it was taken for ours")
	}
}

func TestALSAIsAskedAfreshEachTime(t *testing.T) {
	config := filepath.Join(t.TempDir(), "asound.conf")
	t.Setenv("ALSA_CONFIG_PATH", config)
	write(t, config, "# nothing yet\n")
	if alsaHasDefault() {
		t.Error("an empty set-up was taken for a device")
	}
	write(t, config, alsaDevice)
	if !alsaHasDefault() {
		t.Error("a new device was missed, or libasound is not installed")
	}
}

func TestOnlyACardThatPlaysCounts(t *testing.T) {
	for name, want := range map[string]bool{"timer": false, "pcmC0D0c": false, "pcmC1D3p": true} {
		dir := t.TempDir()
		write(t, filepath.Join(dir, name), "")
		if got := hasCard(dir); got != want {
			t.Errorf("with %s: got %v, want %v", name, got, want)
		}
	}
}
