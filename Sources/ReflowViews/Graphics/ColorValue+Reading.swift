import ReflowInterpreter

/// What source can learn from a colour, which is where one that is not known becomes a guess.
extension ColorValue {
    static func defineReading(_ type: inout NativeMembers) {
        type.operation("== (left: Color, right: Color) -> Bool") { call in
            let colors: [ColorValue] = try [call.required(), call.required()]
            for color in colors {
                if case .unknown(let name) = color.paint.source {
                    call.interpreter.warn("the colour \(name) is not known")
                }
            }
            return .bool(colors[0] == colors[1])
        }
        type.method(
            """
            getRed(_ red: inout CGFloat, green: inout CGFloat, blue: inout CGFloat, alpha: inout CGFloat) -> Bool
            getWhite(_ white: inout CGFloat, alpha: inout CGFloat) -> Bool
            getHue(_ hue: inout CGFloat, saturation: inout CGFloat, brightness: inout CGFloat, alpha: inout CGFloat) -> Bool
            """
        ) { call in
            let paint: Paint = try call.flatPaint()
            let channels: [Double] =
                switch call.name {
                case "getRed": [paint.red, paint.green, paint.blue]
                case "getHue": paint.hueSaturationBrightness
                default: [0.299 * paint.red + 0.587 * paint.green + 0.114 * paint.blue]
                }
            for (argument, channel) in zip(call.arguments, channels + [paint.opacity]) {
                try call.update(argument.label) { $0 = .double(channel) }
            }
            return .bool(true)
        }
        // `Color.Resolved`'s.
        for (name, channel) in [("red", \Paint.red), ("green", \.green), ("blue", \.blue), ("opacity", \.opacity)]
            as [(String, KeyPath<Paint, Double> & Sendable)]
        {
            type.property("\(name): Float") { .float(Float(try $0.flatPaint()[keyPath: channel])) }
        }
        type.property("components: [CGFloat]?") { call in
            let paint: Paint = try call.flatPaint()
            return [paint.red, paint.green, paint.blue, paint.opacity].asValue.asOptional
        }
    }
}

extension Call {
    /// The receiver's channels in the window's colour scheme.
    fileprivate func flatPaint() throws -> Paint {
        var paint: Paint = try this(ColorValue.self).paint
        while case .adaptive(let light, let dark) = paint.source {
            paint = try interpreter.runtime.traits.colorScheme == .dark ? dark : light
        }
        if paint.source != .flat { interpreter.warn("\(name) reads a colour whose channels are not known here") }
        return paint
    }
}

extension Paint {
    fileprivate var hueSaturationBrightness: [Double] {
        let most: Double = max(red, green, blue)
        let spread: Double = most - min(red, green, blue)
        guard spread > 0 else { return [0, 0, most] }
        let sector: Double =
            most == red
            ? (green - blue) / spread : most == green ? 2 + (blue - red) / spread : 4 + (red - green) / spread
        return [(sector < 0 ? sector + 6 : sector) / 6, spread / most, most]
    }
}
