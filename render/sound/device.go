package sound

import (
	"io/fs"
	"os"
	"path"
	"runtime"
	"strings"
)

// mayHaveDevice is false where opening the device is sure to fail. It is asked
// first because ALSA writes its complaints straight to standard error.
func mayHaveDevice() bool {
	return runtime.GOOS != "linux" || linuxHasSound(os.DirFS("/"), os.Getenv)
}

// linuxHasSound looks for a card that can play, a sound server, or a set-up of
// the user's own.
func linuxHasSound(root fs.FS, env func(string) string) bool {
	if env("PULSE_SERVER") != "" || env("PIPEWIRE_REMOTE") != "" || env("ALSA_CONFIG_PATH") != "" {
		return true
	}
	if cards, _ := fs.Glob(root, "dev/snd/pcmC*p"); len(cards) > 0 {
		return true
	}
	run := env("XDG_RUNTIME_DIR")
	for _, sign := range [][2]string{{run, "pulse/native"}, {run, "pipewire-0"}, {env("HOME"), ".asoundrc"}, {"/etc", "asound.conf"}} {
		if _, err := fs.Stat(root, strings.TrimPrefix(path.Join(sign[0], sign[1]), "/")); sign[0] != "" && err == nil {
			return true
		}
	}
	return false
}
