package sound

import (
	"math"
	"math/rand/v2"
)

// night is wind and crickets, an owl, and the dead a long way off.
func night() []stereoSample {
	const seconds = 36
	t := newStereoTrack(seconds)
	r := rand.New(rand.NewPCG(1, 1))
	groan := Moan.synthesise()
	for i, start := range []float64{3, 11.5, 13, 22, 30.5} {
		t.place(start, .6, float64(i*2%5-2)*.4, groan.atSpeed(between(r, .55, .85)).muffled(800))
	}
	for i, start := range []float64{17.5, 18.2, 18.5} {
		long := .35 + .25*float64(i/2)
		t.place(start, .05, .7, record(long, sine(glide(400, 345, long)).swelling(long)))
	}
	t.reverberate(.3, 3.2)
	t.wind(seconds, 1, r)
	for i, hertz := range []float64{4300, 4750, 3900} {
		chirp := record(.13, sine(steady(hertz)).wavering(31+4*float64(i), 1).swelling(.13))
		chirps := 59 + 13*i
		for n := range chirps {
			// Each cricket sings for a while, and then rests.
			turn := float64(n) / float64(chirps)
			will := math.Sin(2*math.Pi*(turn*float64(2+i)+float64(i)/3)) + .5
			t.place(turn*seconds+between(r, 0, .03), .013*max(0, min(will, 1)), float64(i-1)*.75, chirp)
		}
	}
	return t.toLoop(.22)
}

// day is a breeze, a few birds and a crow.
func day() []stereoSample {
	const seconds = 30
	t := newStereoTrack(seconds)
	r := rand.New(rand.NewPCG(2, 1))
	for _, start := range []float64{1.5, 6, 12.5, 16, 25.5} {
		hertz, pan := between(r, 2500, 3600), between(r, -.9, .9)
		for range 3 + r.IntN(4) {
			long := between(r, .07, .16)
			t.place(start, .016, pan, record(long, sine(glide(hertz*between(r, .75, 1.3), hertz, long)).swelling(long)))
			start += long + .05
		}
	}
	caw := record(.32, saw(glide(520, 370, .5)).wavering(70, .7).bandPass(steady(1350), 3).held(.05, .32))
	for _, start := range []float64{9, 9.5, 10.05, 21, 21.55} {
		t.place(start, .03, -.6, caw)
	}
	t.reverberate(.15, 1.6)
	t.wind(seconds, .3, r)
	return t.toLoop(.08)
}

// wind blows in gusts that overlap, the last with the first. The strong ones whistle.
func (t stereoTrack) wind(seconds, strength float64, r *rand.Rand) {
	const gust, every = 7.5, 3
	for i := range int(seconds / every) {
		start, force, pan := float64(i*every), strength*between(r, .45, 1), float64(i%2)*1.1-.55
		rush := noise(r.Uint64()).bandPass(steady(between(r, 260, 480)).wavering(.5/gust, .6), .8).lowPass(steady(1500))
		t.place(start, .36*force, pan, record(gust, rush.swelling(gust)))
		if force > .7 {
			whistle := noise(r.Uint64()).bandPass(steady(between(r, 480, 700)).wavering(.6/gust, .3), 28)
			t.place(start, .8*force, -pan, record(gust, whistle.swelling(gust)))
		}
	}
}

func between(r *rand.Rand, lo, hi float64) float64 { return lo + (hi-lo)*r.Float64() }

// atSpeed returns the track at another speed, and so at another pitch.
func (k track) atSpeed(speed float64) track {
	out := make(track, int(float64(len(k)-1)/speed))
	for i := range out {
		whole, part := math.Modf(float64(i) * speed)
		out[i] = k[int(whole)]*(1-part) + k[int(whole)+1]*part
	}
	return out
}

// muffled returns the track as it is heard from far away.
func (k track) muffled(hertz float64) track {
	out := make(track, len(k))
	out.add(0, 1, signal(func(t float64) float64 { return k[int(t*sampleRate+.5)] }).lowPass(steady(hertz)))
	return out
}
