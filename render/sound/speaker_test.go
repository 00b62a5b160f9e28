package sound

import (
	"testing"
	"testing/fstest"
)

type fakeVoice struct {
	playing bool
	volume  float64
}

func (v *fakeVoice) Play()               { v.playing = true }
func (v *fakeVoice) IsPlaying() bool     { return v.playing }
func (v *fakeVoice) SetVolume(x float64) { v.volume = x }

func TestSpeakerLimitsItsVoicesAndHeedsTheVolume(t *testing.T) {
	var started []*fakeVoice
	s := &Speaker{start: func(Cue) voice {
		started = append(started, new(fakeVoice))
		return started[len(started)-1]
	}}
	s.Play(Shot)
	s.SetVolume(7)
	s.Play(cueCount)
	if len(started) != 0 {
		t.Fatal("a cue played at no volume, or one that does not exist")
	}
	for range 30 {
		s.Play(Moan)
	}
	if len(started) != maxVoices || !started[0].playing || started[0].volume != 1 {
		t.Fatalf("started %d voices, the first %+v", len(started), *started[0])
	}
	started[0].playing = false
	s.SetVolume(.25)
	s.Play(Shot)
	if len(started) != maxVoices+1 || started[1].volume != .25 {
		t.Errorf("started %d voices, the first %+v and the second %+v", len(started), *started[0], *started[1])
	}
}

func TestWithNoDeviceNothingPlays(t *testing.T) {
	unconnected := new(Speaker)
	for _, s := range []*Speaker{nil, unconnected} {
		s.SetVolume(1)
		s.Play(Blast)
		s.SetMusic(1)
		s.Loop(Theme)
	}
	if len(unconnected.voices) > 0 || unconnected.mixer.players[Theme].asked {
		t.Error("a sound was made with no device to play it")
	}
}

func TestLinuxIsSearchedForSound(t *testing.T) {
	env := map[string]string{"XDG_RUNTIME_DIR": "/run/user/7", "HOME": "/home/jo"}
	getenv := func(key string) string { return env[key] }
	for file, want := range map[string]bool{
		"dev/snd/timer":           false,
		"dev/snd/pcmC0D0c":        false, // a microphone
		"dev/snd/pcmC1D3p":        true,
		"run/user/7/pulse/native": true,
		"run/user/7/pipewire-0":   true,
		"home/jo/.asoundrc":       true,
	} {
		if got := linuxHasSound(fstest.MapFS{file: {}}, getenv); got != want {
			t.Errorf("with %s: got %v, want %v", file, got, want)
		}
	}
	env["PULSE_SERVER"] = "unix:/run/pulse"
	if !linuxHasSound(fstest.MapFS{}, getenv) {
		t.Error("a sound server named by the environment was missed")
	}
}
