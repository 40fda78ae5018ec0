export interface Observer<T> {
  update(news: T): void;
}

export class Observable<T> {
  private observers: readonly Observer<T>[] = [];

  /** Returns the function that removes the observer. */
  addObserver(observer: Observer<T>): () => void {
    this.observers = [...this.observers, observer];
    return () => {
      this.observers = this.observers.filter((other) => other !== observer);
    };
  }

  protected get isObserved(): boolean {
    return this.observers.length > 0;
  }

  protected notify(news: T): void {
    for (const observer of this.observers) observer.update(news);
  }
}
