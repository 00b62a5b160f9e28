package sound

import "math"

// pitch is a note as MIDI numbers it: 60 is middle C.
type pitch int

func (p pitch) hertz() float64 { return 440 * math.Exp2(float64(p-69)/12) }

// The theme is in D minor, with seven quavers to the bar.
const (
	quaver = .2 // seconds
	bar    = 7 * quaver
	// verse is the time that the chords take to come round, at two bars each.
	verse = 2 * bar * float64(len(chords))
)

// chord is a bass note, and the three that the sequencer plays over it.
type chord struct {
	bass  pitch
	notes [3]pitch
}

var chords = [...]chord{
	{38, [3]pitch{62, 65, 69}}, // D minor
	{34, [3]pitch{62, 65, 70}}, // B flat
	{31, [3]pitch{62, 67, 70}}, // G minor
	{33, [3]pitch{61, 64, 69}}, // A
	{38, [3]pitch{62, 65, 69}}, // D minor
	{34, [3]pitch{61, 65, 70}}, // B flat minor
	{39, [3]pitch{63, 67, 70}}, // E flat
	{33, [3]pitch{61, 64, 67}}, // A seventh
}

// note is a pitch held for so many quavers.
type note struct {
	pitch   pitch
	quavers float64
}

// melody has a line for each chord.
var melody = [len(chords)][]note{
	{{69, 4}, {74, 3}, {77, 4}, {76, 3}},
	{{74, 7}, {70, 4}, {69, 3}},
	{{67, 4}, {70, 3}, {74, 4}, {75, 3}},
	{{73, 7}, {69, 7}},
	{{69, 4}, {74, 3}, {77, 4}, {81, 3}},
	{{82, 7}, {77, 4}, {73, 3}},
	{{75, 4}, {79, 3}, {77, 2}, {75, 2}, {74, 3}},
	{{76, 4}, {70, 3}, {73, 7}},
}

// theme is two verses. Bells pick out the tune in the first; in the second a
// synthesiser sings it, over strings and drums.
func theme() []stereoSample {
	t := newStereoTrack(2 * verse)
	beat := heartbeat()
	tick := record(.08, noise(30).bandPass(steady(7000), 1.5).decaying(.035))
	snare := drum()
	for i, c := range chords {
		first := 2 * bar * float64(i)
		t.sequence(c, first, first+bar, verse+first, verse+first+bar)
		for voice, p := range c.notes {
			held := violins(p-12, 2*bar+1.2)
			t.place(first, .05, float64(voice-1)*.7, held)
			t.place(verse+first, .13, float64(voice-1)*.7, held)
		}
		t.place(verse+first+4*quaver, .2, .15, snare)
		t.place(verse+first+bar+4*quaver, .2, .15, snare)
	}
	t.tune()
	t.reverberate(.11, 2.6)

	// The bass and the pulse get no reverb, which would muddy them.
	for i, c := range chords {
		low, high := bass(c.bass), bass(c.bass+12)
		for _, start := range []float64{0, bar, verse, verse + bar} {
			start += 2 * bar * float64(i)
			t.place(start, .5, 0, beat)
			t.place(start, .42, 0, low)
			t.place(start+2*quaver, .3, 0, low)
			t.place(start+4*quaver, .38, 0, low)
			if start < verse-quaver {
				continue
			}
			t.place(start+6*quaver, .22, 0, high)
			for q := range 7 {
				t.place(start+float64(q)*quaver, .13-.06*float64(q%2), -.4, tick)
			}
		}
	}
	return t.toLoop(.5)
}

// sequence plays a chord's seven-note figure from each of the starts.
func (t stereoTrack) sequence(c chord, starts ...float64) {
	for q, p := range [7]pitch{c.notes[0], c.notes[2], c.notes[1], c.notes[2], c.notes[0] + 12, c.notes[2], c.notes[1]} {
		clip := pluck(p)
		pan := float64(q%2) - .5
		for _, start := range starts {
			t.place(start+float64(q)*quaver, .17, pan, clip)
			t.place(start+(float64(q)+1.5)*quaver, .05, -pan, clip) // a tape echo
		}
	}
}

func (t stereoTrack) tune() {
	at := 0.0
	last := melody[0][0].pitch
	for _, line := range melody {
		for _, n := range line {
			t.place(at, .2, .2, bell(n.pitch))
			sung := lead(last, n.pitch, n.quavers*quaver)
			t.place(verse+at, .22, -.1, sung)
			t.place(verse+at+3*quaver, .04, .7, sung)
			at += n.quavers * quaver
			last = n.pitch
		}
	}
}
