package physics

import (
	"math/bits"
)

const (
	// lines is how many parallel lines stand for a corridor.
	lines    = 60
	allLines = lineSet(1)<<lines - 1
	// A target is hidden with fewer than leastClear lines clear (10%), and in
	// cover with leastCovered lines covered (25%).
	leastClear   = lines / 10
	leastCovered = lines / 4
	// deepestWood is the most wood that can be seen through.
	deepestWood = 3 * Inch
	// ownCover is how far from its base a model ignores cover.
	ownCover = Inch
)

// lineSet has a bit for each line of a corridor.
type lineSet uint64

func (s lineSet) count() int { return bits.OnesCount64(uint64(s)) }

// Sight judges how well one base sees another, over the corridor of parallel
// lines that joins them, which is as wide as the smaller. Hidden is the same in
// both directions; cover is that of the second base from the first.
func (s *Scene) Sight(from, to Base) Sight {
	v := s.view(from, to)
	v.look(s)
	return v.sight()
}

// view is one judgement of sight in the making.
type view struct {
	from, to Base
	ahead    heading
	length   Length // from centre to centre
	half     Length // of the corridor's width
	// high and low are the two footings.
	high, low Storeys
	// indoors holds the building that each base is inside, if heights matter.
	indoors [2]PieceID

	blocked, covered lineSet
	wood             Length
	inCover          bool
	// notes is nil unless the reasons are wanted.
	notes *notes
}

func (s *Scene) view(from, to Base) view {
	v := view{
		from: from, to: to,
		ahead:  to.At.Sub(from.At).heading(),
		length: from.At.Dist(to.At),
		half:   max(min(from.Radius, to.Radius), 1),
	}
	a, b := s.Table.Footing(from), s.Table.Footing(to)
	v.high, v.low = max(a, b), min(a, b)
	for i, end := range [2]Base{from, to} {
		if v.high > 0 && end.Level == 0 {
			v.indoors[i] = s.Table.In(end.At, Building)
		}
	}
	return v
}

func (v *view) hidden() bool { return lines-v.blocked.count() < leastClear || v.wood > deepestWood }

func (v *view) sight() Sight {
	switch {
	case v.hidden():
		return Hidden
	case v.inCover || v.covered.count() >= leastCovered:
		return Cover
	}
	return Clear
}

// settled reports whether there is no need to look further.
func (v *view) settled() bool { return v.notes == nil && v.hidden() }

func (v *view) look(s *Scene) {
	t := s.Table
	a := v.from.At
	b := v.to.At
	for i, other := range [2]Base{v.to, v.from} {
		if roof := t.roof(other); roof != nil && roof.piece == v.indoors[i] {
			v.blocked = allLines
			v.notes.piece(roof.piece)
			return
		}
	}
	touching := InContact(v.from, v.to)
	if touching && s.between(a, b, v.from.Level, roleWall|roleDoor) {
		v.blocked = allLines
		touching = false
	}
	var room [8]stretch
	woods := room[:0]
	for o := range t.index.along(a, b, v.half+1, crowding(0)|roleWood|roleRuin|roleHill) {
		if o.is(roleWood|roleRuin) && v.to.Level == 0 && o.bounds.Holds(b) && o.shape.Contains(b) {
			v.inCover = true
			v.notes.piece(o.piece)
		}
		if touching || !v.minds(s, o) {
			continue
		}
		r := v.riseOf(t, o)
		if r.present == 0 {
			continue
		}
		covered := v.covered
		if o.is(roleWood) {
			v.skirtWood(o)
			woods = v.tallWood(woods, t, o, r)
		}
		if o.is(roleWood|roleHurdle) || o.height == 0 {
			r.tall = 0
		}
		if v.crossSolid(o.shape, r.tall)&r.present != 0 {
			v.notes.piece(o.piece)
		}
		v.covered = covered | v.covered&r.present
		if v.settled() {
			return
		}
	}
	v.wood = total(woods)
	if !touching {
		v.lookPast(s)
	}
}

// minds reports whether o is of a kind that can hide or cover anything in this view.
func (v *view) minds(s *Scene, o *solid) bool {
	if o.is(roleHill) {
		return !o.shape.Contains(v.from.At) && !o.shape.Contains(v.to.At)
	}
	return !o.is(roleRuin) && s.crowds(o, 0)
}

// lookPast adds the bodies, each of which stands a storey tall.
func (v *view) lookPast(s *Scene) {
	bounds := boxOf(v.from.At, v.to.At, v.half)
	for i := range s.Bodies {
		b := &s.Bodies[i]
		if !b.Screens || !bounds.reaches(b.At, b.Radius) || abs(v.across(b.At)) > v.half+b.Radius {
			continue
		}
		if v.settled() {
			return
		}
		if feet := s.Table.Footing(b.Base); feet >= v.low && feet <= v.high && v.crossBody(b.Base, feet == v.high) {
			v.notes.body(i)
		}
	}
}
