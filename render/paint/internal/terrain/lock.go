package terrain

import "deadair/render/paint/internal/ink"

// chain crosses an opening twice, from jamb to jamb.
func chain(p ink.Pen, length float64) {
	for _, side := range bothSides {
		from, to := v(0, side*.24), v(length, -side*.24)
		q := p.At(from, to.Sub(from).Angle())
		run := to.Sub(from).Len()
		q.Line(v(0, 0), v(run, 0), .14, ink.Dark(.7))
		for i, at := range posts(run, .13) {
			if i%2 == 0 {
				q.Fill(ink.Edge(ink.Oval(at, .08, .045), .035), chrome)
			} else {
				q.Line(at.Sub(v(.05, 0)), at.Add(v(.05, 0)), .04, chrome.Lit(-.2))
			}
		}
	}
}

// padlock is far larger than life, so that it shows with the whole table in view.
func padlock(p ink.Pen) {
	shackle := ink.Edge(ink.Box(v(0, -.12), .16, .24, .16), .085)
	body := ink.Box(v(0, .12), .28, .22, .06)
	p.Soft(ink.Grown(ink.Union(shackle, body), .06), .04, ink.Dark(.9))
	p.Solid(shackle, .04, ink.Hex(0xe8ecf0))
	edged(p, body, .07, ink.Hex(0xf0bc38))
	p.Dot(v(0, .07), .06, ink.Dark(1))
	p.Taper(v(0, .1), v(0, .22), .04, .07, ink.Dark(1))
}

// drawbar is an iron bar in two brackets, for a door that a model has bolted.
func drawbar(p ink.Pen, length float64) {
	edged(p, ink.Bar(v(-.15, 0), v(length+.15, 0), .11), .05, chrome)
	for _, share := range []float64{.2, .8} {
		edged(p, ink.Box(v(length*share, 0), .07, .2, .02), .04, ink.Hex(0x484c54))
	}
}
