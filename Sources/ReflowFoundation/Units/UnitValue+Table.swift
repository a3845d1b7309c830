import Foundation
import ReflowInterpreter

extension UnitValue {
    /// The base unit of each dimension comes first.
    static let all: [UnitValue] = dimensions.flatMap { $0.units() }

    static let dimensions: [(name: Symbol, units: @Sendable () -> [UnitValue])] = [
        dimension("UnitLength", UnitLength.self) {
            [
                ("meters", .meters, "meter"), ("megameters", .megameters, "megameter"),
                ("kilometers", .kilometers, "kilometer"), ("hectometers", .hectometers, "hectometer"),
                ("decameters", .decameters, "dekameter"), ("decimeters", .decimeters, "decimeter"),
                ("centimeters", .centimeters, "centimeter"), ("millimeters", .millimeters, "millimeter"),
                ("micrometers", .micrometers, "micrometer"), ("nanometers", .nanometers, "nanometer"),
                ("picometers", .picometers, "picometer"), ("inches", .inches, "inch"), ("feet", .feet, "foot"),
                ("yards", .yards, "yard"), ("miles", .miles, "mile"),
                ("scandinavianMiles", .scandinavianMiles, "mile-scandinavian"),
                ("lightyears", .lightyears, "light-year"), ("nauticalMiles", .nauticalMiles, "nautical-mile"),
                ("fathoms", .fathoms, "fathom"), ("furlongs", .furlongs, "furlong"),
                ("astronomicalUnits", .astronomicalUnits, "astronomical-unit"), ("parsecs", .parsecs, "parsec"),
            ]
        },
        dimension("UnitMass", UnitMass.self) {
            [
                ("kilograms", .kilograms, "kilogram"), ("grams", .grams, "gram"), ("decigrams", .decigrams, "decigram"),
                ("centigrams", .centigrams, "centigram"), ("milligrams", .milligrams, "milligram"),
                ("micrograms", .micrograms, "microgram"), ("nanograms", .nanograms, "nanogram"),
                ("ounces", .ounces, "ounce"), ("pounds", .pounds, "pound"), ("stones", .stones, "stone"),
                ("metricTons", .metricTons, "tonne"), ("shortTons", .shortTons, "ton"), ("carats", .carats, "carat"),
                ("ouncesTroy", .ouncesTroy, "ounce-troy"), ("slugs", .slugs, nil),
            ]
        },
        dimension("UnitTemperature", UnitTemperature.self) {
            [
                ("kelvin", .kelvin, "kelvin"), ("celsius", .celsius, "celsius"),
                ("fahrenheit", .fahrenheit, "fahrenheit"),
            ]
        },
        dimension("UnitDuration", UnitDuration.self) {
            [
                ("seconds", .seconds, "second"), ("minutes", .minutes, "minute"), ("hours", .hours, "hour"),
                ("milliseconds", .milliseconds, "millisecond"), ("microseconds", .microseconds, "microsecond"),
                ("nanoseconds", .nanoseconds, "nanosecond"),
            ]
        },
        dimension("UnitSpeed", UnitSpeed.self) {
            [
                ("metersPerSecond", .metersPerSecond, "meter-per-second"),
                ("kilometersPerHour", .kilometersPerHour, "kilometer-per-hour"),
                ("milesPerHour", .milesPerHour, "mile-per-hour"), ("knots", .knots, "knot"),
            ]
        },
        dimension("UnitVolume", UnitVolume.self) {
            [
                ("liters", .liters, "liter"), ("megaliters", .megaliters, "megaliter"),
                ("kiloliters", .kiloliters, "kiloliter"), ("deciliters", .deciliters, "deciliter"),
                ("centiliters", .centiliters, "centiliter"), ("milliliters", .milliliters, "milliliter"),
                ("cubicKilometers", .cubicKilometers, "cubic-kilometer"), ("cubicMeters", .cubicMeters, "cubic-meter"),
                ("cubicCentimeters", .cubicCentimeters, "cubic-centimeter"),
                ("cubicInches", .cubicInches, "cubic-inch"), ("cubicFeet", .cubicFeet, "cubic-foot"),
                ("cubicYards", .cubicYards, "cubic-yard"), ("teaspoons", .teaspoons, "teaspoon"),
                ("tablespoons", .tablespoons, "tablespoon"), ("fluidOunces", .fluidOunces, "fluid-ounce"),
                ("cups", .cups, "cup"), ("pints", .pints, "pint"), ("quarts", .quarts, "quart"),
                ("gallons", .gallons, "gallon"), ("imperialFluidOunces", .imperialFluidOunces, "fluid-ounce-imperial"),
                ("imperialPints", .imperialPints, nil), ("imperialGallons", .imperialGallons, "gallon-imperial"),
                ("metricCups", .metricCups, "cup-metric"),
            ]
        },
        dimension("UnitArea", UnitArea.self) {
            [
                ("squareMeters", .squareMeters, "square-meter"),
                ("squareKilometers", .squareKilometers, "square-kilometer"),
                ("squareCentimeters", .squareCentimeters, "square-centimeter"),
                ("squareInches", .squareInches, "square-inch"), ("squareFeet", .squareFeet, "square-foot"),
                ("squareYards", .squareYards, "square-yard"), ("squareMiles", .squareMiles, "square-mile"),
                ("acres", .acres, "acre"), ("ares", .ares, nil), ("hectares", .hectares, "hectare"),
            ]
        },
        dimension("UnitEnergy", UnitEnergy.self) {
            [
                ("joules", .joules, "joule"), ("kilojoules", .kilojoules, "kilojoule"),
                ("kilocalories", .kilocalories, "kilocalorie"), ("calories", .calories, "calorie"),
                ("kilowattHours", .kilowattHours, "kilowatt-hour"),
            ]
        },
        dimension("UnitPower", UnitPower.self) {
            [
                ("watts", .watts, "watt"), ("gigawatts", .gigawatts, "gigawatt"), ("megawatts", .megawatts, "megawatt"),
                ("kilowatts", .kilowatts, "kilowatt"), ("milliwatts", .milliwatts, "milliwatt"),
                ("horsepower", .horsepower, "horsepower"),
            ]
        },
        dimension("UnitPressure", UnitPressure.self) {
            [
                ("newtonsPerMetersSquared", .newtonsPerMetersSquared, "pascal"),
                ("megapascals", .megapascals, "megapascal"), ("kilopascals", .kilopascals, "kilopascal"),
                ("hectopascals", .hectopascals, "hectopascal"), ("inchesOfMercury", .inchesOfMercury, "inch-ofhg"),
                ("bars", .bars, "bar"), ("millibars", .millibars, "millibar"),
                ("millimetersOfMercury", .millimetersOfMercury, "millimeter-ofhg"),
                ("poundsForcePerSquareInch", .poundsForcePerSquareInch, "pound-force-per-square-inch"),
            ]
        },
        dimension("UnitAngle", UnitAngle.self) {
            [
                ("degrees", .degrees, "degree"), ("arcMinutes", .arcMinutes, "arc-minute"),
                ("arcSeconds", .arcSeconds, "arc-second"), ("radians", .radians, "radian"),
                ("gradians", .gradians, nil), ("revolutions", .revolutions, "revolution"),
            ]
        },
        dimension("UnitAcceleration", UnitAcceleration.self) {
            [
                ("metersPerSecondSquared", .metersPerSecondSquared, "meter-per-square-second"),
                ("gravity", .gravity, "g-force"),
            ]
        },
        dimension("UnitFrequency", UnitFrequency.self) {
            [
                ("hertz", .hertz, "hertz"), ("gigahertz", .gigahertz, "gigahertz"),
                ("megahertz", .megahertz, "megahertz"), ("kilohertz", .kilohertz, "kilohertz"),
            ]
        },
        dimension("UnitElectricCurrent", UnitElectricCurrent.self) {
            [("amperes", .amperes, "ampere"), ("milliamperes", .milliamperes, "milliampere")]
        },
        dimension("UnitElectricPotentialDifference", UnitElectricPotentialDifference.self) {
            [
                ("volts", .volts, "volt"), ("millivolts", .millivolts, "millivolt"),
                ("kilovolts", .kilovolts, "kilovolt"),
            ]
        },
        dimension("UnitElectricResistance", UnitElectricResistance.self) { [("ohms", .ohms, "ohm")] },
        dimension("UnitIlluminance", UnitIlluminance.self) { [("lux", .lux, "lux")] },
        dimension("UnitFuelEfficiency", UnitFuelEfficiency.self) {
            [
                ("litersPer100Kilometers", .litersPer100Kilometers, "liter-per-100-kilometer"),
                ("milesPerGallon", .milesPerGallon, "mile-per-gallon"),
                ("milesPerImperialGallon", .milesPerImperialGallon, "mile-per-gallon-imperial"),
            ]
        },
        dimension("UnitInformationStorage", UnitInformationStorage.self) {
            [
                ("bytes", .bytes, "byte"), ("bits", .bits, "bit"), ("kilobytes", .kilobytes, "kilobyte"),
                ("megabytes", .megabytes, "megabyte"), ("gigabytes", .gigabytes, "gigabyte"),
                ("terabytes", .terabytes, "terabyte"), ("petabytes", .petabytes, "petabyte"),
                ("kilobits", .kilobits, "kilobit"), ("megabits", .megabits, "megabit"),
                ("gigabits", .gigabits, "gigabit"), ("kibibytes", .kibibytes, "kibibyte"),
                ("mebibytes", .mebibytes, "mebibyte"), ("gibibytes", .gibibytes, "gibibyte"),
                ("tebibytes", .tebibytes, "tebibyte"),
            ]
        },
    ]

    private static func dimension<Unit: Dimension>(
        _ typeName: Symbol, _ type: Unit.Type, _ list: @escaping @Sendable () -> [(String, Unit, String?)]
    ) -> (Symbol, @Sendable () -> [UnitValue]) {
        (typeName, { list().map { UnitValue(typeName: typeName, name: $0, unit: $1, identifier: $2) } })
    }
}
