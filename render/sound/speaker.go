// Package sound synthesises the game's cues, ambience and music, and plays them.
package sound

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"github.com/ebitengine/oto/v3"
)

// maxVoices limits the cues that sound at once, so that a horde does not clip.
const maxVoices = 6

// Speaker plays cues and loops. It is safe on any goroutine, and a nil one is silent.
type Speaker struct {
	mu     sync.Mutex
	volume float64
	// music is the loops' share of the volume.
	music float64
	// start begins a cue. It is nil until the device is ready, which may be never.
	start  func(Cue) voice
	voices []voice

	loop  Loop
	mixer mixer
	// stream plays the mixer. It too is nil until the device is ready.
	stream voice
}

// voice is a cue that has been started.
type voice interface {
	Play()
	IsPlaying() bool
	SetVolume(float64)
}

// Open returns at once, and finds the sound device in the background. With none,
// the speaker stays silent. Only the first speaker of a process can have it.
func Open() *Speaker {
	s := &Speaker{volume: 1, music: 1}
	go s.connect()
	return s
}

func (s *Speaker) connect() {
	if !mayHaveDevice() {
		return
	}
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE})
	if err != nil {
		return
	}
	<-ready
	if device.Err() != nil {
		return
	}
	stream := device.NewPlayer(&s.mixer)
	stream.SetBufferSize(4 * sampleRate / 5) // a fifth of a second, so that a change is soon heard
	s.attach(stream)
	var clips [cueCount]variants
	for c := range cueCount {
		clips[c] = c.variants()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.start = func(c Cue) voice { return device.NewPlayer(bytes.NewReader(clips[c].next())) }
}

// attach starts the stream, with the loop that was asked for while there was none.
func (s *Speaker) attach(stream voice) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stream = stream
	s.updateStream()
	stream.Play()
}

// Loop fades from the loop that is playing to another, and returns at once. It
// does nothing if they are the same, so it may be called in every frame.
func (s *Speaker) Loop(l Loop) {
	if s == nil || l >= loopCount {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if l != s.loop {
		s.loop = l
		s.updateStream()
	}
}

// SetMusic sets the loudness of the loops, from 0 to 1, as a share of the volume.
func (s *Speaker) SetMusic(volume float64) {
	if s == nil || math.IsNaN(volume) {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.music = max(0, min(volume, 1))
	s.updateStream()
}

// updateStream brings the stream up to date. A loop that cannot be heard is not composed.
func (s *Speaker) updateStream() {
	if s.stream == nil {
		return
	}
	s.stream.SetVolume(s.volume * s.music)
	if s.volume*s.music == 0 {
		s.mixer.want(Silence)
	} else {
		s.mixer.want(s.loop)
	}
}

// Play starts a cue and returns at once.
func (s *Speaker) Play(c Cue) {
	if s == nil || c >= cueCount {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.voices = slices.DeleteFunc(s.voices, func(v voice) bool { return !v.IsPlaying() })
	if s.start == nil || s.volume == 0 || len(s.voices) >= maxVoices {
		return
	}
	v := s.start(c)
	v.SetVolume(s.volume)
	v.Play()
	s.voices = append(s.voices, v)
}

// SetVolume sets the loudness, from 0 to 1, of what is playing and what is to come.
func (s *Speaker) SetVolume(volume float64) {
	if s == nil || math.IsNaN(volume) {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.volume = max(0, min(volume, 1))
	for _, v := range s.voices {
		v.SetVolume(s.volume)
	}
	s.updateStream()
}

// stereo encodes a track as 16-bit stereo samples.
func stereo(samples track) []byte {
	out := make([]byte, 0, 4*len(samples))
	for _, x := range samples {
		word := uint16(int16(x * math.MaxInt16))
		out = binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(out, word), word)
	}
	return out
}
