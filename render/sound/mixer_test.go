package sound

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"sync"
	"testing"
	"testing/iotest"
)

type fakePlayer struct{ playing bool }

func (p *fakePlayer) Play() { p.playing = true }

var firstVariants = sync.OnceValue(func() (cues [cueCount]variants) {
	for c := range cueCount {
		cues[c].clips = []clip{c.synthesise().toClip()}
	}
	return cues
})

// studio is a speaker whose device is the test.
type studio struct {
	*Speaker
	t      *testing.T
	stream io.Reader
}

// newStudio has no loops but those that it is given, and only one variant of each cue.
func newStudio(t *testing.T, loops map[Loop][]stereoSample) studio {
	t.Helper()
	cues := firstVariants()
	s := studio{Speaker: &Speaker{music: 1, playing: new(fakePlayer), cues: &cues}, t: t}
	s.stream = &stream{speaker: s.Speaker}
	for l, samples := range loops {
		s.mixer.players[l] = loopPlayer{asked: true, samples: samples}
	}
	s.SetVolume(1)
	s.listen(.25) // while the faders rise
	return s
}

// listen returns so many seconds of the left ear.
func (s studio) listen(seconds float64) (left track) {
	s.t.Helper()
	p := make([]byte, int(seconds*sampleRate)*bytesPerSample)
	if _, err := io.ReadFull(s.stream, p); err != nil {
		s.t.Fatal(err)
	}
	for sample := range slices.Chunk(p, bytesPerSample) {
		left = append(left, float64(int16(binary.LittleEndian.Uint16(sample)))/math.MaxInt16)
	}
	return left
}

// greatestStep is large if there is a click.
func (k track) greatestStep() (most float64) {
	for i := 1; i < len(k); i++ {
		most = max(most, math.Abs(k[i]-k[i-1]))
	}
	return most
}

func TestNothingPassesTheCeilingAtAnyVolume(t *testing.T) {
	for _, volume := range []float64{.1, .5, 1, 7} {
		s := newStudio(t, map[Loop][]stereoSample{Theme: {{math.MaxInt16, 0}, {math.MinInt16, 0}}})
		s.SetVolume(volume)
		s.Loop(Theme)
		s.listen(1.5)
		var heard track
		for range 8 {
			for _, c := range []Cue{Blast, Shotgun, Shot, Thud, Splinter, Sting, Chainsaw} {
				s.Play(c)
			}
			heard = append(heard, s.listen(.05)...)
		}
		if want := ceiling * min(volume, 1); math.Abs(heard.peak()-want) > .001 {
			t.Errorf("at volume %v the peak is %.3f, want %.3f", volume, heard.peak(), want)
		}
	}
}

func TestTheLimiterDoesNotDistortAndLetsGo(t *testing.T) {
	const hertz = 440
	var l limiter
	play := func(gain float64) (out track) {
		for part := range slices.Chunk(record(3, sine(steady(hertz)))[:400*blockSamples], blockSamples) {
			var b block
			for i, x := range part {
				b[i][1] = gain * x
			}
			for _, sample := range l.limit(&b) {
				out = append(out, sample[1])
			}
		}
		return out
	}
	loud := play(3)
	if added := loud[sampleRate:][:8192].inharmonic(hertz); loud.peak() > ceiling+1e-9 || added > -60 {
		t.Errorf("a loud note peaks at %.3f, with %.0f dB of noise", loud.peak(), added)
	}
	if third := decibels(loud.powerAt(3*hertz) / loud.powerAt(hertz)); third > -60 {
		t.Errorf("a loud note is clipped: its third harmonic is at %.0f dB", third)
	}
	if peak := play(.5)[sampleRate:].peak(); math.Abs(peak-.5) > .005 {
		t.Errorf("a second later a note of 0.5 peaks at %.3f", peak)
	}
}

func TestCuesThatCoincideAreMerged(t *testing.T) {
	hear := func(gap float64, cues ...Cue) (heard track) {
		s := newStudio(t, nil)
		for _, c := range cues {
			s.Play(c)
			heard = append(heard, s.listen(gap)...)
		}
		return append(heard, s.listen(.6)...)[:sampleRate/2]
	}
	one := hear(0, Thud)
	if one.peak() < .5 {
		t.Fatalf("a barricade peaks at %.2f", one.peak())
	}
	if !slices.Equal(one, hear(0, Thud, Thud, Thud, Thud, Thud, Thud)) || !slices.Equal(one, hear(1./60, Thud, Thud)) {
		t.Error("barricades in one frame, or the next, do not sound as one")
	}
	if slices.Equal(one, hear(.1, Thud, Thud)) || slices.Equal(one, hear(0, Thud, Shot)) {
		t.Error("a later blow, or another cue, was lost")
	}
}

func TestVoicesAreLimitedAndFreed(t *testing.T) {
	s := newStudio(t, nil)
	for c := range cueCount + 1 {
		s.Play(cueCount - c)
	}
	if len(s.mixer.voices) != maxVoices {
		t.Errorf("%d voices sound", len(s.mixer.voices))
	}
	s.listen(2.1)
	s.SetVolume(math.NaN())
	s.Play(Shot)
	if len(s.mixer.voices) != 0 {
		t.Errorf("%d voices are left, or began at no volume", len(s.mixer.voices))
	}
}

func TestOneLoopFadesIntoAnother(t *testing.T) {
	s := newStudio(t, map[Loop][]stereoSample{Theme: {{9830, 0}}, Night: {{-3277, 0}}})
	s.stream = iotest.HalfReader(s.stream)
	var heard track
	for _, step := range []struct {
		loop Loop
		want float64
	}{{Theme, .15}, {Theme, .3}, {loopCount, .3}, {Night, .1}, {Night, -.1}, {Silence, -.05}, {Silence, 0}} {
		s.Loop(step.loop)
		heard = append(heard, s.listen(.5*fadeSamples/sampleRate)...)
		if got := heard[len(heard)-1]; math.Abs(got-step.want) > .005 {
			t.Errorf("after half a fade to loop %d the level is %.3f, want %v", step.loop, got, step.want)
		}
	}
	if step := heard.greatestStep(); step > .0001 {
		t.Errorf("it jumps by %.4f", step)
	}
}

func TestMusicPausesWhileTheWindowIsHidden(t *testing.T) {
	s := newStudio(t, map[Loop][]stereoSample{Theme: slices.Repeat([]stereoSample{{16384, 0}}, 9*sampleRate)})
	s.Loop(Theme)
	s.SetMusic(.5)
	heard := s.listen(2)
	s.SetHidden(true)
	heard = append(heard, s.listen(.25)...)
	place := s.mixer.players[Theme].at
	if peak := s.listen(1).peak(); peak != 0 || s.mixer.players[Theme].at != place {
		t.Errorf("hidden, it peaks at %.3f, and has gone from sample %d to %d", peak, place, s.mixer.players[Theme].at)
	}
	s.SetHidden(false)
	heard = append(heard, s.listen(.25)...)
	if last := heard[len(heard)-1]; math.Abs(last-.25) > .001 || heard.greatestStep() > .0001 {
		t.Errorf("it comes back at %.3f, and jumps by %.4f", last, heard.greatestStep())
	}
}
