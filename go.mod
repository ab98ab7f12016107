module example.com/exactcover

go 1.26.0

require pgregory.net/rapid v1.3.0

require golang.org/x/text v0.44.0
