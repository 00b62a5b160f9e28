package sound

import "math"

const (
	// blockSamples is how many samples are mixed at a time: 6 ms.
	blockSamples = 256
	// ceiling is the most that the limiter lets through. It leaves room for a device's resampling to overshoot.
	ceiling = .89
	// recovery is the share of its lost gain that the limiter takes back in a block: most of it in half a second.
	recovery = .03
)

// block is samples for the left and the right, in which 1 is full scale.
type block [blockSamples][2]float64

// headroom is the greatest gain, up to 1, that keeps the block under the ceiling.
func (b *block) headroom() float64 {
	peak := ceiling
	for _, sample := range b {
		peak = max(peak, math.Abs(sample[0]), math.Abs(sample[1]))
	}
	return ceiling / peak
}

// fade scales the block by a gain that moves evenly from one value to another.
func (b *block) fade(from, to float64) {
	for i := range b {
		gain := from + (to-from)*float64(i+1)/blockSamples
		b[i][0] *= gain
		b[i][1] *= gain
	}
}

// limiter turns the sound down just before a peak, where clipping would distort it.
type limiter struct {
	held block
	// cut is the share by which the start of the held block is turned down.
	cut float64
}

// limit takes a block, and returns the one before it.
func (l *limiter) limit(next *block) block {
	out := l.held
	cut := max(l.cut*(1-recovery), 1-out.headroom(), 1-next.headroom())
	out.fade(1-l.cut, 1-cut)
	l.held = *next
	l.cut = cut
	return out
}
