package sound

import "math"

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

// loopPlayer is one loop, and how far it has played and faded in.
type loopPlayer struct {
	// asked is set once its composing has begun.
	asked     bool
	samples   []stereoSample
	at, level int
}

// addTo mixes in the loop's next samples. One that has faded out goes back to its beginning.
func (p *loopPlayer) addTo(b *block, wanted bool) {
	for i := range b {
		switch {
		case p.samples == nil, !wanted && p.level == 0:
			p.at = 0
			return
		case wanted:
			p.level = min(p.level+1, fadeSamples)
		default:
			p.level--
		}
		gain := float64(p.level) / fadeSamples / math.MaxInt16
		for ear, x := range p.samples[p.at] {
			b[i][ear] += gain * float64(x)
		}
		p.at = (p.at + 1) % len(p.samples)
	}
}
