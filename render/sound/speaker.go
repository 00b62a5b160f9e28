// Package sound synthesises the game's cues, ambience and music, and plays them.
package sound

import (
	"bytes"
	"io"
	"math"
	"sync"
	"time"
)

// searchInterval is the time between looks for a device.
const searchInterval = 3 * time.Second

// Speaker plays cues and loops. It is safe on any goroutine, and a nil one is silent.
type Speaker struct {
	mu     sync.Mutex
	volume float64
	// music is the loops' share of the volume.
	music  float64
	hidden bool
	// playing is what the device plays through. It is nil until there is one, which may be never.
	playing player
	cues    *[cueCount]variants
	mixer   mixer
}

// Open returns at once, and looks for a sound device in the background until there is one.
// Only the first speaker of a process can have it.
func Open() *Speaker {
	s := &Speaker{volume: 1, music: 1}
	go s.connect(hasDevice, openDevice)
	return s
}

// connect waits until a device is found, since open can be tried only once.
func (s *Speaker) connect(found func() bool, open func(io.Reader) (player, error)) {
	for !found() {
		time.Sleep(searchInterval)
	}
	playing, err := open(&stream{speaker: s})
	if err != nil {
		return
	}
	s.change(func() { s.playing = playing })
	playing.Play()
	var cues [cueCount]variants
	for c := range cueCount {
		cues[c] = c.variants()
	}
	s.change(func() { s.cues = &cues })
}

// Play starts a cue and returns at once. The same cue asked for several times together sounds once.
func (s *Speaker) Play(c Cue) {
	s.change(func() {
		if c < cueCount && s.cues != nil && s.volume > 0 {
			s.mixer.start(c, &s.cues[c])
		}
	})
}

// Loop fades from the loop that is playing to another, and returns at once. It
// does nothing if they are the same, so it may be called in every frame.
func (s *Speaker) Loop(l Loop) {
	if l < loopCount {
		s.change(func() { s.mixer.wanted = l })
	}
}

// SetVolume sets the loudness, from 0 to 1, of what is playing and what is to come.
func (s *Speaker) SetVolume(volume float64) {
	s.change(func() { s.volume = share(volume) })
}

// SetMusic sets the loudness of the loops, from 0 to 1, as a share of the volume.
func (s *Speaker) SetMusic(volume float64) {
	s.change(func() { s.music = share(volume) })
}

// SetHidden says whether the window is out of sight. While it is, the loops are paused.
func (s *Speaker) SetHidden(hidden bool) {
	s.change(func() { s.hidden = hidden })
}

func share(x float64) float64 {
	if math.IsNaN(x) {
		return 0
	}
	return max(0, min(x, 1))
}

// change makes a change under the lock, and brings the mixer up to date.
func (s *Speaker) change(edit func()) {
	if s == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	edit()
	s.mixer.volume.target = s.volume
	s.mixer.music.target = s.music
	if s.hidden || s.volume == 0 {
		s.mixer.music.target = 0
	}
	if s.playing != nil && s.mixer.music.target > 0 {
		s.compose(s.mixer.wanted)
	}
}

// compose makes a loop in the background, the first time that it can be heard.
func (s *Speaker) compose(l Loop) {
	p := &s.mixer.players[l]
	if l == Silence || p.asked {
		return
	}
	p.asked = true
	go func() {
		samples := compositions[l]()
		s.change(func() { p.samples = samples })
	}()
}

// stream is a speaker's endless sound, in 16-bit stereo samples.
type stream struct {
	speaker *Speaker
	unread  bytes.Buffer
}

// Read gives a block at most, so that the device's buffer is topped up and never overfilled, which would delay cues.
func (r *stream) Read(p []byte) (int, error) {
	if r.unread.Len() == 0 {
		r.speaker.mu.Lock()
		b := r.speaker.mixer.next()
		r.speaker.mu.Unlock()
		r.unread.Reset()
		r.unread.Write(b.appendTo(r.unread.AvailableBuffer()))
	}
	return r.unread.Read(p)
}
