package sound

import (
	"os"
	"path/filepath"
	"testing"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestAServerThatIsNamedButNotRunningIsNoDevice(t *testing.T) {
	stale := filepath.Join(t.TempDir(), "native")
	write(t, stale, "")
	t.Setenv("PULSE_SERVER", "unix:"+stale)
	if serverHasSink() {
		t.Error("a stale socket was taken for a server")
	}
	t.Setenv("PULSE_SERVER", "{another host}unix:"+stale)
	if hasDevice() {
		t.Error("another host's server was taken for ours")
	}
}

func TestALSAIsAskedAfreshEachTime(t *testing.T) {
	config := filepath.Join(t.TempDir(), "asound.conf")
	t.Setenv("ALSA_CONFIG_PATH", config)
	write(t, config, "# nothing yet\n")
	if alsaHasDefault() {
		t.Error("an empty set-up was taken for a device")
	}
	write(t, config, "pcm.default { type null }\n")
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
