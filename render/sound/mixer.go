package sound

import (
	"encoding/binary"
	"math"
	"sync"
)

// Loop is music or ambience that repeats behind the cues.
type Loop uint8

// The loops.
const (
	Silence Loop = iota
	Theme        // the title music
	Night        // wind, crickets and distant moans
	Day          // a breeze and birds
	loopCount
)

var compositions = [loopCount]func() []stereoSample{Theme: theme, Night: night, Day: day}

// fadeSamples is the length of the crossfade from one loop to another.
const fadeSamples = 3 * sampleRate / 2

// mixer is an endless stream of 16-bit stereo samples, which fades to the loop that is wanted.
type mixer struct {
	mu      sync.Mutex
	wanted  Loop
	players [loopCount]loopPlayer
}

// loopPlayer is one loop, and how far it has played and faded in.
type loopPlayer struct {
	asked     bool
	samples   []stereoSample
	at, level int
}

// want switches to a loop. The first time, the loop is composed in the background.
func (m *mixer) want(l Loop) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.wanted = l
	if p := &m.players[l]; l != Silence && !p.asked {
		p.asked = true
		go func() {
			samples := compositions[l]()
			m.mu.Lock()
			defer m.mu.Unlock()
			p.samples = samples
		}()
	}
}

// Read implements [io.Reader].
func (m *mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	out := p[:0]
	for range len(p) / 4 {
		var sum [2]int
		for l := range loopCount {
			for ear, x := range m.players[l].next(l == m.wanted) {
				sum[ear] += int(x)
			}
		}
		for _, x := range sum {
			out = binary.LittleEndian.AppendUint16(out, uint16(max(math.MinInt16, min(x, math.MaxInt16))))
		}
	}
	return len(out), nil
}

// next returns one sample. A loop that has faded out goes back to its beginning.
func (p *loopPlayer) next(wanted bool) stereoSample {
	switch {
	case p.samples == nil, !wanted && p.level == 0:
		p.at = 0
		return stereoSample{}
	case wanted:
		p.level = min(p.level+1, fadeSamples)
	default:
		p.level--
	}
	f := p.samples[p.at]
	gain := float64(p.level) / fadeSamples
	p.at = (p.at + 1) % len(p.samples)
	return stereoSample{int16(float64(f[0]) * gain), int16(float64(f[1]) * gain)}
}
