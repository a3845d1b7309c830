/// What a function's formula has in place of a frame.
struct ScalarArguments {
    static let capacity: Int = 4
    static let none: ScalarArguments = ScalarArguments()

    /// Where `self` is, in the frame that made the outermost call.
    var selfSlot: Int?
    var isInFunction: Bool = false
    private var values: (Scalar, Scalar, Scalar, Scalar) = (.other, .other, .other, .other)

    init(selfSlot: Int? = nil, isInFunction: Bool = false) {
        (self.selfSlot, self.isInFunction) = (selfSlot, isInFunction)
    }

    subscript(index: Int) -> Scalar {
        @inline(__always) get { index == 0 ? values.0 : index == 1 ? values.1 : index == 2 ? values.2 : values.3 }
        @inline(__always) set {
            switch index {
            case 0: values.0 = newValue
            case 1: values.1 = newValue
            case 2: values.2 = newValue
            default: values.3 = newValue
            }
        }
    }
}
