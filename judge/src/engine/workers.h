#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <optional>
#include <thread>

#include "engine/executor.h"

namespace judge {

class Worker;

// Does item `index`. After false, or an exception, no further item starts; all earlier ones have.
using Task = std::function<bool(Worker& worker, std::size_t index)>;

// Threads that share out numbered items, in order. They start only when there is work for them.
class WorkerPool {
  public:
    explicit WorkerPool(unsigned jobs, ExecutorFactory make_executor = make_confined_executor);
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    ~WorkerPool();

    // For the thread that prints: it does no item itself, but calls `tick` ten times a second,
    // after each wake(), and at the end.
    void run(std::size_t count, const Task& task, const std::function<void()>& tick);
    void wake();

  private:
    friend class Worker;
    struct Batch;
    using Lock = std::unique_lock<std::mutex>;

    void offer(Batch& batch, std::size_t helpers_wanted);
    Batch* batch_to_help();
    void work_on(Batch& batch, Worker& worker, Lock& lock);
    void serve();
    void pause(Lock& lock);
    void resume(Lock& lock);

    const unsigned jobs_;
    const ExecutorFactory make_executor_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::condition_variable woken_;
    std::list<Batch*> batches_;
    std::vector<std::thread> threads_;
    std::size_t idle_ = 0;
    std::size_t active_ = 0;
    std::atomic<std::size_t> wanting_solitude_ = 0;
    bool wake_pending_ = false;
    bool closing_ = false;
};

// One thread of the pool, and the executor that belongs to it.
class Worker {
  public:
    explicit Worker(WorkerPool& pool) : pool_(pool) {}

    Executor& executor();

    // Shares the items with idle workers. Rethrows the exception of the earliest item that threw.
    void for_each(std::size_t count, const Task& task);

    // Calls `action` once every other worker has paused.
    void alone(const std::function<void()>& action);
    void pause_if_asked();

  private:
    WorkerPool& pool_;
    std::unique_ptr<Executor> executor_;
};

}  // namespace judge
