// Long work that is written as ordinary loops, but runs a slice at a time. A function that returns
// Sliced<T> is a C++ coroutine. It calls others like it with `co_await`, and offers to stop with
// `co_await effort.pause()`. Destroying the outermost Sliced cancels all of it.
//
// Give the result of a `co_await` a variable of its own, and pass it only named arguments. GCC 12
// miscompiles one that is in a condition, or that holds a temporary struct.
#pragma once

#include <coroutine>
#include <cstdint>
#include <exception>
#include <optional>
#include <utility>

// Counts the work of one job, in simulated ticks.
struct Effort {
  std::int64_t spent = 0;
  std::int64_t slice_end = 0;
  bool stopped = false;  // the job must wind up with what it has

  struct Pause : std::suspend_always {
    bool slice_is_over;
    bool await_ready() const { return !slice_is_over; }
  };

  // Awaiting this returns to whoever runs the job, if the slice is over.
  Pause pause() const { return {{}, spent >= slice_end}; }
};

// One call of a sliced function.
struct SlicedCall {
  std::coroutine_handle<> handle;
  SlicedCall* awaited = nullptr;  // the call that this one is waiting for
  std::exception_ptr error;

  // Runs until the next pause. Returns true once the call has ended.
  bool run() {
    if (awaited != nullptr && !awaited->run()) return false;
    awaited = nullptr;
    if (!handle.done()) handle.resume();
    return handle.done();
  }

  std::suspend_always initial_suspend() const { return {}; }
  std::suspend_always final_suspend() const noexcept { return {}; }
  void unhandled_exception() { error = std::current_exception(); }
};

template <class Value>
struct SlicedReturn {
  std::optional<Value> value;
  void return_value(Value returned) { value = std::move(returned); }
  Value take() { return std::move(*value); }
};

template <>
struct SlicedReturn<void> {
  void return_void() {}
  void take() {}
};

template <class Value = void>
class [[nodiscard]] Sliced {
 public:
  struct Promise : SlicedCall, SlicedReturn<Value> {
    Sliced get_return_object() {
      handle = std::coroutine_handle<Promise>::from_promise(*this);
      return Sliced(this);
    }
  };
  using promise_type = Promise;  // NOLINT(readability-identifier-naming): C++ looks for this name

  Sliced(Sliced&& other) noexcept : call_(std::exchange(other.call_, nullptr)) {}
  ~Sliced() {
    if (call_ != nullptr) call_->handle.destroy();
  }

  // Runs until the next pause. Returns true once the work has ended, and throws whatever it threw.
  bool run() {
    const bool ended = call_->run();
    if (call_->error) std::rethrow_exception(call_->error);
    return ended;
  }

  // These are what `co_await` calls.
  bool await_ready() { return call_->run(); }
  template <class Caller>
  void await_suspend(std::coroutine_handle<Caller> caller) {
    caller.promise().awaited = call_;
  }
  Value await_resume() {
    if (call_->error) std::rethrow_exception(call_->error);
    return call_->take();
  }

 private:
  explicit Sliced(Promise* call) : call_(call) {}

  Promise* call_;
};
