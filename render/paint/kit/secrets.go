package kit

import (
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

func isSecret(o maps.Objective) bool { return len(o.Shown) > 0 }

// secretName is what the kit calls a secret objective wherever a player may read it.
func secretName(all []maps.Objective, i int) string {
	earlier := slices.DeleteFunc(slices.Clone(all[:i]), func(o maps.Objective) bool { return !isSecret(o) })
	return fmt.Sprintf("Secret objective %d", len(earlier)+1)
}

// withoutSecrets returns an episode in which the secret objectives have only their numbers for text.
func withoutSecrets(e *maps.Episode) *maps.Episode {
	public := *e
	public.Objectives = slices.Clone(e.Objectives)
	for i, o := range e.Objectives {
		if isSecret(o) {
			public.Objectives[i].Text = secretName(e.Objectives, i)
		}
	}
	return &public
}

// opening says when a secret objective is read.
func (k *kit) opening(o maps.Objective) string {
	return "Open it when " + k.plainly(k.writer.Conditions(o.Shown)) + ", or else as the game ends."
}

// secrets has a slip for each secret objective. The secret is printed faintly and upside
// down, so that it can be folded out of sight without being read.
func (k *kit) secrets() []pdf.Drawing {
	f := k.flow()
	f.Add(1, note("Do not read the grey writing. Trim the margins, and fold the writing face down onto the hatching. Fold both behind the labels, "+
		"and only then cut the slips apart. An objective that was met before it is opened still counts."))
	f.Skip(3)
	for i, o := range k.Objectives {
		if isSecret(o) {
			f.Add(1, []pdf.Strip{k.slip(secretName(k.Objectives, i), o)})
		}
	}
	return f.Pages
}

// slip is in three panels: the label, a blank one to fold over, and the secret.
func (k *kit) slip(name string, o maps.Objective) pdf.Strip {
	const panel, pad, height = bodyWidth / 3.0, 4, 56
	const width = panel - 2*pad
	colour := k.sideColour(o.Side)
	s := pdf.Strip{Height: height}
	s.Rect(pdf.Pen{Fill: colour}, pdf.Box(0, 0, panel, 13))
	s.Text(ink.V(pad, 4.6), pdf.Left, pdf.Strong(13, colour.Contrast()).Span(name))
	s.Text(ink.V(pad, 9.8), pdf.Left, pdf.Strong(8, colour.Contrast()).Span("For the "+k.sideName(o.Side)))
	s.Stack(ink.V(pad, 16), pdf.Fit(width, height-18, pdf.Left, pdf.Body(10).Span(k.opening(o))))

	// Hatching keeps the words from showing through.
	var hatching pdf.Drawing
	for x := panel - height; x < 2*panel; x += 1.6 {
		hatching.Line(pdf.Stroke(pdf.Faint, .5), ink.V(x, height), ink.V(x+height, 0))
	}
	s.Clip(pdf.Corners(pdf.Box(panel, 0, panel, height)), hatching)

	o.Shown = nil
	title := pdf.Fit(width, 20, pdf.Left, pdf.Strong(10, pdf.Grey).Span(named(o.Text, o.ID)))
	rule := pdf.Fit(width, height-2*pad-2-pdf.Height(title), pdf.Left, pdf.TextStyle{Size: 9, Colour: pdf.Grey}.Span(k.plainly(k.writer.Objective(&o))))
	var secret pdf.Drawing
	secret.Stack(ink.V(pad, pad), slices.Concat(title, pdf.Gap(2), rule))
	s.PlaceUpsideDown(ink.V(bodyWidth, height), secret)

	s.Line(pdf.Fold(), ink.V(panel, 0), ink.V(panel, height))
	s.Line(pdf.Fold(), ink.V(2*panel, 0), ink.V(2*panel, height))
	s.Rect(pdf.Cut(), pdf.Box(0, 0, bodyWidth, height))
	return s
}
