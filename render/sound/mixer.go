package sound

import (
	"encoding/binary"
	"math"
	"slices"
)

const (
	// maxVoices limits the cues that sound at once.
	maxVoices = 12
	// mergeSamples is how soon after a cue the same one is heard as part of it: 40 ms.
	mergeSamples = sampleRate / 25
	// bytesPerSample is for 16 bits in each ear.
	bytesPerSample = 4
)

// mixer adds the cues to the loops, and limits the sum.
type mixer struct {
	wanted  Loop
	players [loopCount]loopPlayer
	voices  []voice
	limiter limiter
	// music is the loops' gain, and volume that of the whole.
	music, volume fader
}

// voice is a cue that is sounding.
type voice struct {
	cue  Cue
	clip clip
	at   int
}

// start begins one of a cue's variants, unless the cue has only just begun or too many are sounding.
func (m *mixer) start(c Cue, from *variants) {
	coincides := slices.ContainsFunc(m.voices, func(v voice) bool { return v.cue == c && v.at < mergeSamples })
	if !coincides && len(m.voices) < maxVoices {
		m.voices = append(m.voices, voice{cue: c, clip: from.next()})
	}
}

// next mixes a block. While the music is at nothing, the loops keep their places.
func (m *mixer) next() block {
	var b block
	if !m.music.silent() {
		for l := range loopCount {
			m.players[l].addTo(&b, l == m.wanted)
		}
		m.music.apply(&b)
	}
	for i := range m.voices {
		m.voices[i].addTo(&b)
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.at == len(v.clip) })
	b = m.limiter.limit(&b)
	m.volume.apply(&b)
	return b
}

func (v *voice) addTo(b *block) {
	part := v.clip[v.at:min(v.at+blockSamples, len(v.clip))]
	for i, x := range part {
		b[i][0] += float64(x) / math.MaxInt16
		b[i][1] += float64(x) / math.MaxInt16
	}
	v.at += len(part)
}

// fader is a gain from 0 to 1, which slides to its target so as not to click.
type fader struct{ gain, target float64 }

func (f *fader) silent() bool { return f.gain == 0 && f.target == 0 }

func (f *fader) apply(b *block) {
	const step = 1. / 32 // the whole way in a fifth of a second
	to := max(f.gain-step, min(f.target, f.gain+step))
	b.fade(f.gain, to)
	f.gain = to
}

// appendTo encodes the block for the device.
func (b *block) appendTo(out []byte) []byte {
	for _, sample := range b {
		for _, x := range sample {
			out = binary.LittleEndian.AppendUint16(out, uint16(int16(math.Round(x*math.MaxInt16))))
		}
	}
	return out
}
