package sound

import (
	"path/filepath"
	"slices"
	"sync"

	"github.com/ebitengine/purego"
	"github.com/jfreymuth/pulse"
	"golang.org/x/sys/unix"
)

// hasDevice looks where oto will: for a PulseAudio or PipeWire server, and then for ALSA's default, or any card.
func hasDevice() (found bool) {
	// The client panics if PULSE_SERVER is meant for another host, and in oto that would end the game.
	defer func() { _ = recover() }()
	server, err := pulse.NewClient()
	if err != nil {
		return alsaHasDefault() || hasCard("/dev/snd")
	}
	defer server.Close()
	// ALSA's default leads to the server, and opens even if that has no output yet.
	_, err = server.DefaultSink()
	return err == nil
}

// hasCard reports whether a folder of ALSA's devices has one that this user may play on.
func hasCard(dir string) bool {
	cards, _ := filepath.Glob(filepath.Join(dir, "pcmC*p"))
	return slices.ContainsFunc(cards, func(card string) bool { return unix.Access(card, unix.W_OK) == nil })
}

func alsaHasDefault() bool {
	const playback, nonBlocking = 0, 1
	lib := loadALSA()
	if lib == nil {
		return false
	}
	defer lib.forgetConfig() // or it would not see a card that is plugged in later
	var pcm uintptr
	if lib.open(&pcm, "default", playback, nonBlocking) < 0 {
		return false
	}
	lib.close(pcm)
	return true
}

type alsa struct {
	open         func(pcm *uintptr, name string, stream, mode int32) int32
	close        func(pcm uintptr)
	forgetConfig func()
}

// loadALSA returns nil if the library is not installed. It stops it writing its complaints to standard error.
var loadALSA = sync.OnceValue(func() *alsa {
	handle, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return nil
	}
	var setErrorHandler func(uintptr)
	purego.RegisterLibFunc(&setErrorHandler, handle, "snd_lib_error_set_handler")
	setErrorHandler(purego.NewCallback(func() {}))
	var lib alsa
	purego.RegisterLibFunc(&lib.open, handle, "snd_pcm_open")
	purego.RegisterLibFunc(&lib.close, handle, "snd_pcm_close")
	purego.RegisterLibFunc(&lib.forgetConfig, handle, "snd_config_update_free_global")
	return &lib
})
