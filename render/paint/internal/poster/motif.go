package poster

import (
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
)

// motif is a composition, and its colours by day and by night.
type motif struct {
	compose    func(picture, episodeFacts, *ink.Rand)
	day, night palette
}

// motifs has an entry for each of [maps.Motifs].
var motifs = map[maps.Motif]motif{
	"abbey":         {picture.abbey, sepia, violet},
	"car-lot":       {picture.carLot, dawn, midnight},
	"cemetery":      {picture.cemetery, bile, venom},
	"company":       {picture.company, sepia, blood},
	"dam":           {picture.dam, dawn, midnight},
	"drive-in":      {picture.driveIn, scarlet, violet},
	"farm":          {picture.farm, dawn, midnight},
	"ferry":         {picture.ferry, dawn, midnight},
	"forest":        {picture.forest, bile, venom},
	"giant":         {picture.looming, scarlet, blood},
	"hospital":      {picture.hospital, bile, lagoon},
	"lighthouse":    {picture.lighthouse, dawn, lagoon},
	"marsh":         {picture.marsh, dawn, lagoon},
	"mast":          {picture.transmitter, scarlet, blood},
	"mill":          {picture.mill, amber, blood},
	"plague-doctor": {picture.plagueDoctor, bile, venom},
	"railway":       {picture.railway, amber, violet},
	"roadblock":     {picture.roadblock, scarlet, venom},
	"roadside":      {picture.roadside, amber, violet},
	"scarecrow":     {picture.scarecrow, amber, blood},
	"scrapyard":     {picture.scrapyard, sepia, venom},
	"siege":         {picture.siege, amber, midnight},
	"stadium":       {picture.stadium, bile, midnight},
	"street":        {picture.street, scarlet, violet},
	"studio":        {picture.studio, blood, blood},
	"test-card":     {picture.testCard, midnight, midnight},
}

// likeliestMotif is for an episode that names none. It goes by the most striking thing that the episode has.
func (t episodeFacts) likeliestMotif() maps.Motif {
	buildings := t.kinds[physics.Building]
	switch {
	case t.graveyard:
		return "cemetery"
	case t.wet > .15:
		return "marsh"
	case buildings >= 6, t.styles["shop"]+t.styles["mall"]+t.styles["hospital"]+t.styles["police-station"] > 0:
		return "street"
	case t.soldiers:
		return "company"
	case t.antique:
		return "forest"
	case t.styles["gas-station"] > 0, t.styles["car"] > 0 && t.styles["asphalt"] > 0:
		return "roadside"
	case t.led, buildings == 0:
		return "giant"
	case t.night:
		return "siege"
	}
	return "farm"
}
