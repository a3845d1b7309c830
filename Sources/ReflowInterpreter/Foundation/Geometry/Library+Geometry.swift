extension Library {
    mutating func addGeometry() {
        define("CGPoint", conformances: ["Hashable"]) { type in
            type.initializer { call in
                let point: PointValue = PointValue(x: try call.optional("x") ?? 0, y: try call.optional("y") ?? 0)
                return try call.finish(point)
            }
            type.constant("zero", PointValue(x: 0, y: 0))
            type.field("x", \PointValue.x)
            type.field("y", \PointValue.y)
            type.method("applying") { call in
                call.interpreter.warn("transforms are not worked out, so the point stays where it is")
                return call.receiver
            }
        }
        define("CGSize", conformances: ["Hashable"]) { type in
            type.initializer { call in
                let size: SizeValue = SizeValue(
                    width: try call.optional("width") ?? 0, height: try call.optional("height") ?? 0)
                return try call.finish(size)
            }
            type.constant("zero", SizeValue(width: 0, height: 0))
            type.field("width", \SizeValue.width)
            type.field("height", \SizeValue.height)
        }
        define("CGRect", conformances: ["Hashable"]) { type in
            Self.addRectProperties(to: &type)
            Self.addRectMethods(to: &type)
        }
    }

    private static func addRectProperties(to type: inout NativeMembers) {
        type.initializer { call in
            var rect: RectValue = RectValue(
                x: try call.optional("x") ?? 0, y: try call.optional("y") ?? 0, width: try call.optional("width") ?? 0,
                height: try call.optional("height") ?? 0)
            rect.origin = try call.optional("origin") ?? rect.origin
            rect.size = try call.optional("size") ?? rect.size
            return try call.finish(rect)
        }
        type.constant("zero", RectValue(x: 0, y: 0, width: 0, height: 0))
        type.constant("null", RectValue.null)
        type.field("origin", \RectValue.origin)
        type.field("size", \RectValue.size)
        type.reading("width") { (rect: RectValue) in abs(rect.width) }
        type.reading("height") { (rect: RectValue) in abs(rect.height) }
        type.reading("minX") { (rect: RectValue) in rect.minX }
        type.reading("maxX") { (rect: RectValue) in rect.maxX }
        type.reading("minY") { (rect: RectValue) in rect.minY }
        type.reading("maxY") { (rect: RectValue) in rect.maxY }
        type.reading("midX") { (rect: RectValue) in rect.x + rect.width / 2 }
        type.reading("midY") { (rect: RectValue) in rect.y + rect.height / 2 }
        type.reading("isNull") { (rect: RectValue) in rect.isNull }
        type.reading("isEmpty") { (rect: RectValue) in rect.width == 0 || rect.height == 0 }
        type.reading("standardized") { (rect: RectValue) in rect.union(rect) }
        type.reading("integral") { (rect: RectValue) in
            RectValue.between(
                minX: rect.minX.rounded(.down), minY: rect.minY.rounded(.down), maxX: rect.maxX.rounded(.up),
                maxY: rect.maxY.rounded(.up))
        }
    }

    private static func addRectMethods(to type: inout NativeMembers) {
        type.method("insetBy") { call in
            let rect: RectValue = try call.this()
            let (dx, dy): (Double, Double) = (try call.required("dx"), try call.required("dy"))
            return RectValue.between(
                minX: rect.minX + dx, minY: rect.minY + dy, maxX: rect.maxX - dx, maxY: rect.maxY - dy
            ).asValue
        }
        type.method("offsetBy") { call in
            var rect: RectValue = try call.this()
            rect.x += try call.required("dx") as Double
            rect.y += try call.required("dy") as Double
            return rect.asValue
        }
        type.method("union") { try $0.this(RectValue.self).union(try $0.required()).asValue }
        type.method("intersection") { try $0.this(RectValue.self).intersection(try $0.required()).asValue }
        type.method("intersects") { call in
            let shared: RectValue = try call.this(RectValue.self).intersection(try call.required())
            return .bool(shared.width > 0 && shared.height > 0)
        }
        type.method("contains") { call in
            let rect: RectValue = try call.this()
            if let other: RectValue = try call.optional() { return .bool(rect.union(other) == rect.union(rect)) }
            let point: PointValue = try call.required()
            return .bool(point.x >= rect.minX && point.x < rect.maxX && point.y >= rect.minY && point.y < rect.maxY)
        }
    }
}
