package sound

import (
	"encoding/binary"
	"math"
	"sync"
)

// Loop is a long sound that repeats behind the cues.
type Loop uint8

// The loops.
const (
	Silence Loop = iota
	Theme        // the title music
	Night        // wind, crickets and distant moans
	Day          // a breeze and birds
	loops
)

var compositions = [loops]func() []frame{Theme: theme, Night: night, Day: day}

// fade is how many frames one loop takes to give way to another.
const fade = 3 * rate / 2

// mixer is an endless stream of 16-bit pairs, which fades to the loop that is wanted.
type mixer struct {
	mu     sync.Mutex
	wanted Loop
	decks  [loops]deck
}

// deck is one loop, and how far it has played and faded in.
type deck struct {
	asked     bool
	frames    []frame
	at, level int
}

// want turns to a loop. The first time, that is composed in the background.
func (m *mixer) want(l Loop) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.wanted = l
	if d := &m.decks[l]; l != Silence && !d.asked {
		d.asked = true
		go func() {
			frames := compositions[l]()
			m.mu.Lock()
			defer m.mu.Unlock()
			d.frames = frames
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
		for l := range loops {
			for ear, x := range m.decks[l].next(l == m.wanted) {
				sum[ear] += int(x)
			}
		}
		for _, x := range sum {
			out = binary.LittleEndian.AppendUint16(out, uint16(max(math.MinInt16, min(x, math.MaxInt16))))
		}
	}
	return len(out), nil
}

// next plays one frame. A loop that has faded out goes back to its beginning.
func (d *deck) next(wanted bool) frame {
	switch {
	case d.frames == nil, !wanted && d.level == 0:
		d.at = 0
		return frame{}
	case wanted:
		d.level = min(d.level+1, fade)
	default:
		d.level--
	}
	f := d.frames[d.at]
	gain := float64(d.level) / fade
	d.at = (d.at + 1) % len(d.frames)
	return frame{int16(float64(f[0]) * gain), int16(float64(f[1]) * gain)}
}
