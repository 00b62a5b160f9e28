package poster

import "deadair/render/paint/internal/ink"

// tree paints one that is a unit tall, with its foot at the pen's origin.
type tree func(ink.Pen, ink.Colour, *ink.Rand)

func fir(p ink.Pen, c ink.Colour, r *ink.Rand) {
	p.Taper(v(0, 0), v(0, -1), .035, .002, c)
	for down := .03; down < .82; down += .028 {
		for _, side := range []float64{-1, 1} {
			root := v(0, down-1)
			tip := root.Add(v(side*(.015+down*r.In(.12, .25)), .02+down*r.In(.04, .1)))
			p.Taper(root, tip, .012+.035*down, .001, c)
			for along := .35; along < 1; along += .2 {
				twig := root.Lerp(tip, along)
				p.Taper(twig, twig.Add(v(side*.012, r.In(.015, .04))), .012, .001, c)
			}
		}
	}
}

func bare(p ink.Pen, c ink.Colour, r *ink.Rand) {
	p.Taper(v(0, .02), v(0, -.08), .12, .06, c)
	bough(p, v(0, 0), -ink.Turn/4, .3, .07, c, r)
}

func bough(p ink.Pen, from ink.Vec, heading, long, thick float64, c ink.Colour, r *ink.Rand) {
	crook := from.Add(ink.Polar(heading+r.About(.3), long/2))
	to := crook.Add(ink.Polar(heading+r.About(.3), long/2))
	p.Taper(from, crook, thick, thick*.82, c)
	p.Taper(crook, to, thick*.82, thick*.64, c)
	if thick > .005 {
		for _, side := range []float64{-1, 1} {
			bough(p, to, heading+side*r.In(.2, .7), long*r.In(.6, .82), thick*.62, c, r)
		}
	}
}

func oak(p ink.Pen, c ink.Colour, r *ink.Rand) {
	bare(p, c, r)
	for range 14 {
		p.Fill(ink.Ragged(ink.Disc(r.Near(v(0, -.66), .27), r.In(.08, .14)), .022, .06), c)
	}
}

// grove stands trees to both sides of a gap, as far as the picture goes.
func (pic picture) grove(kind tree, gap, foot, tall float64, c ink.Colour, r *ink.Rand) {
	for _, side := range []float64{-1, 1} {
		r := r.Fork()
		for x := gap; x < max(-pic.view.Lo.X, pic.view.Hi.X)+tall/3; x += tall * r.In(.22, .5) {
			size := tall * r.In(.8, 1.15)
			r := r.Fork()
			if p := pic.on(side*x, foot, size); p.Sees(ink.Rect{Lo: v(-.5, -1), Hi: v(.5, 0)}) {
				kind(p, c, r)
			}
		}
	}
}

// knoll is a rise in the ground, with grass along its top.
func (pic picture) knoll(top ink.Vec, wide float64, r *ink.Rand) {
	hill := ink.Oval(top.Add(v(0, .4)), wide, .4)
	pic.Fill(hill, night)
	for range 160 {
		way := ink.Polar(-ink.Turn/4+r.About(.9), 1)
		root := top.Add(v(way.X*wide, .403+way.Y*.4))
		pic.Taper(root, root.Add(v(r.About(.012), -r.In(.008, .032))), .004, .0005, night)
	}
}
