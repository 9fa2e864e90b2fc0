package web

import _ "embed" // for the files of the script

var (
	//go:embed assets/follow.js
	followScript string
	//go:embed assets/overview.js
	foldScript string
	//go:embed assets/keep.js
	keepScript string
	//go:embed assets/place.js
	placeScript string
	//go:embed assets/point.js
	pointScript string
	//go:embed assets/solve.js
	solveScript string
)

// script is the one script of a part's page. The last of its files starts the rest.
func script() string { return followScript + keepScript + placeScript + pointScript + solveScript }

// overviewScript is the one script of the live front page. A report has none.
func overviewScript() string { return followScript + foldScript }
